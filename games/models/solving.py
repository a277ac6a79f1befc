"""What the solver has found. All of it is secret: a line gives away the order of a stock."""

from django.db import models

from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.player import Player


class Line(models.Model):
    moves = models.TextField(blank=True)
    keys = models.TextField(blank=True, help_text="Of each position on the line, from its start.")

    class Meta:
        abstract = True


class PooledDeal(Line):
    """A deal with its win, which nobody has been dealt yet."""

    variant = models.CharField(max_length=32, db_index=True)
    seed = models.CharField(max_length=64)
    cards = models.TextField()
    effort = models.PositiveBigIntegerField()
    grade = models.CharField(max_length=8, blank=True, default="", db_default="")

    def __str__(self) -> str:
        return f"A winnable deal of {self.variant}"


class Finding(Line):
    """One search from one position. Without a player, it is the win that the deal came with."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="findings", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    key = models.CharField(max_length=16, db_index=True, help_text="Of the position searched.")
    verdict = models.CharField(max_length=10, blank=True, help_text="Empty until the search ends.")
    score = models.PositiveSmallIntegerField(default=0, help_text="At the end of the line.")
    created_at = CreatedAtField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("deal", "player", "key"), name="one_search_each"),
        )

    def __str__(self) -> str:
        return f"{self.deal}: {self.verdict or 'searching'}"
