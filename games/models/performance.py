"""How players do against the coach's levels. `Rating` is the other one, for races."""

from django.db import models

from games.models.game import Game
from games.models.player import Player


class Performance(models.Model):
    """What one ranked game is worth."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="performance")
    version = models.PositiveIntegerField(help_text="Of the game, when it was rated.")
    score = models.PositiveSmallIntegerField(help_text="The best one reached without help.")
    points = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.game}: {self.points}"


class PlayerRating(models.Model):
    """A player's strength in one variant, from their latest performances."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="player_ratings")
    variant = models.CharField(max_length=32)
    points = models.PositiveSmallIntegerField()
    games = models.PositiveIntegerField()
    is_provisional = models.BooleanField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("player", "variant"), name="one_player_rating_each"),
        )
        indexes = (
            models.Index(
                fields=("variant", "is_provisional", "-points", "id"), name="by_player_rating"
            ),
        )

    def __str__(self) -> str:
        return f"{self.player}, {self.variant}: {self.points}"
