"""What the leaderboards are read from, so that no page has to add up every game."""

from django.db import models

from games.models.player import Player


class Tally(models.Model):
    """A player's clean results on sealed deals of one variant, in one period."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tallies")
    variant = models.CharField(max_length=32)
    period = models.CharField(max_length=10, help_text="all, 2026-W52 or 2026-12-25.")
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    total_score = models.PositiveBigIntegerField()
    moves_saved = models.PositiveBigIntegerField(
        default=0, db_default=0, help_text="By short wins, if the game ranks by moves."
    )
    skill = models.PositiveIntegerField(help_text="In tenths of a point.")

    class Meta:
        verbose_name_plural = "tallies"
        constraints = (
            models.UniqueConstraint(fields=("player", "variant", "period"), name="one_tally_each"),
        )
        indexes = (models.Index(fields=("variant", "period", "-skill", "id"), name="by_skill"),)

    def __str__(self) -> str:
        return f"{self.player}, {self.variant}, {self.period}"

    @property
    def skill_points(self) -> float:
        return self.skill / 10

    @property
    def mean_score(self) -> float:
        return round(self.total_score / self.games, 1)


class Rating(models.Model):
    """An account's strength in races of one variant."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings")
    variant = models.CharField(max_length=32)
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField(help_text="The figure that is shown and ranked.")
    races = models.PositiveIntegerField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("player", "variant"), name="one_rating_each"),
        )
        indexes = (models.Index(fields=("variant", "-points", "id"), name="by_rating"),)

    def __str__(self) -> str:
        return f"{self.player}, {self.variant}: {self.points}"
