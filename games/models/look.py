from django.db import models

from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.player import Player


class Look(models.Model):
    """A player has seen someone else's game on a deal, or the solver's. That ends clean play."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="looks")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="looks")
    at = CreatedAtField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("player", "deal"), name="one_look_each"),)

    def __str__(self) -> str:
        return f"{self.player} looked at {self.deal}"
