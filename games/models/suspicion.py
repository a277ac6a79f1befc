"""Results that are held back from the pages' lists. `games.suspect_play` decides which."""

from typing import Self

from django.db import models
from django.utils.translation import gettext as _

from games.models.fields import CreatedAtField
from games.models.game import Game


class SuspicionQuerySet(models.QuerySet["Suspicion"]):
    def waiting(self) -> Self:
        """Those that no operator has cleared."""
        return self.filter(cleared_at=None)


class Suspicion(models.Model):
    """The evidence against a game. A cleared row stays, so that the game is not held back again."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="suspicion")
    follows_solver = models.BooleanField()
    unexpected_turns = models.PositiveSmallIntegerField(
        help_text="Turns in which the player moved cards, and not as the coach would."
    )
    shared_turns = models.PositiveSmallIntegerField(
        help_text="Those of them that began and ended exactly on one line of the solver's."
    )
    is_too_fast = models.BooleanField("too fast")
    seconds = models.FloatField(help_text="From the first move that takes a hand to the last.")
    least_seconds = models.FloatField(help_text="The least that hands need for those moves.")
    created_at = CreatedAtField()
    cleared_at = models.DateTimeField(null=True, blank=True)

    objects = SuspicionQuerySet.as_manager()

    class Meta:
        verbose_name = "suspect game"

    def __str__(self) -> str:
        return str(self.game)

    @property
    def explanation(self) -> str:
        """For the game's owner, and nobody else."""
        if self.follows_solver and self.is_too_fast:
            found = _(
                "An automatic check found that many of its moves match those of a solver that sees "
                "the stock, and that its moves arrived faster than hands can usually play."
            )
        elif self.follows_solver:
            found = _(
                "An automatic check found that many of its moves match those of a solver that sees "
                "the stock."
            )
        else:
            found = _(
                "An automatic check found that its moves arrived faster than hands can usually "
                "play."
            )
        comfort = _(
            "The check can be wrong. "
            "Your result is saved, and will be listed if the site’s operator clears it."
        )
        return f"{found} {comfort}"
