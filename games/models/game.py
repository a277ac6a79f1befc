from typing import Self

from django.db import models

from games.engine.game import Status
from games.models.codes import CODE_LENGTH, new_code
from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.player import Player
from games.models.race import Race


class GameQuerySet(models.QuerySet["Game"]):
    def begun(self) -> Self:
        """Games in which a move was ever made, even one since undone."""
        return self.exclude(version=0).exclude(version=1, status=Status.RESIGNED)

    def results(self) -> Self:
        """Finished games that count: a game with no move counts nowhere."""
        return self.exclude(status=Status.PLAYING).filter(moves__gt=0)


class Game(models.Model):
    """One player's attempt at a deal.

    The fields from `version` on summarise the move log, and are committed together with it.
    """

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games")
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games", db_index=False)
    race = models.ForeignKey(Race, models.PROTECT, null=True, blank=True, related_name="games")
    created_at = CreatedAtField()
    is_watchable = models.BooleanField(default=False, help_text="Others may watch it live.")
    challenger = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    challenge = models.JSONField(null=True, blank=True, help_text="The result to beat.")

    version = models.PositiveIntegerField(default=0)
    status = models.CharField(
        max_length=8,
        choices=[(status.value, status.value.capitalize()) for status in Status],
        default=Status.PLAYING.value,
    )
    score = models.PositiveSmallIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    milliseconds = models.PositiveBigIntegerField(default=0)
    scored_after = models.PositiveBigIntegerField(
        default=0, help_text="Milliseconds until the score was first reached."
    )
    is_clean = models.BooleanField(default=True)
    moved_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        # Index nothing that a move changes: PostgreSQL would then rewrite every index on each move.
        indexes = (models.Index(fields=("deal", "player"), name="games_by_deal"),)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/game/{self.code}"

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000
