from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils.translation import gettext as _

from games.common import context
from games.engine.variants import VARIANTS, Variant
from games.models.codes import CODE_LENGTH, new_code
from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.player import Player

_RECENTLY = timedelta(minutes=10)


class Race(models.Model):
    """Players on one sealed deal, from a common start. The deal is made at that moment."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        FINISHED = "finished"

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    variant = models.CharField(max_length=32)
    minutes = models.PositiveSmallIntegerField()
    is_public = models.BooleanField(default=False)
    starts_with = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="It starts by itself once it has this many players."
    )
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    created_at = CreatedAtField()
    starts_at = models.DateTimeField(null=True, blank=True, help_text="The end of the countdown.")
    is_dealing = models.BooleanField(default=False, help_text="Held up for a winnable deal.")
    finished_at = models.DateTimeField(null=True, blank=True)
    deal = models.OneToOneField(Deal, models.PROTECT, null=True, blank=True, related_name="race")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True)

    class Meta:
        indexes = (models.Index(fields=("status", "starts_at"), name="races_by_status"),)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/race/{self.code}"

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def ends_at(self) -> datetime | None:
        return self.starts_at and self.starts_at + timedelta(minutes=self.minutes)


class RacerQuerySet(models.QuerySet["Racer"]):
    def people(self) -> Self:
        return self.filter(player__computer=None)

    def computers(self) -> Self:
        return self.filter(player__computer__isnull=False)


class Racer(models.Model):
    """A seat. Its result is stored when the race ends, and outlives its player and their game."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="races")
    present_until = models.DateTimeField(help_text="Pushed on while they are connected.")
    rating_change = models.SmallIntegerField(null=True, blank=True)

    game = models.OneToOneField("Game", models.SET_NULL, null=True, blank=True, related_name="+")
    status = models.CharField(max_length=8, blank=True, help_text="Empty until the race ends.")
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    score = models.PositiveSmallIntegerField(default=0)
    scored_after = models.PositiveBigIntegerField(default=0)

    objects = RacerQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("race", "player"), name="one_seat_each"),)

    def __str__(self) -> str:
        return f"{self.player or 'A former player'} in {self.race}"

    @property
    def shown_name(self) -> str:
        return self.player.shown_name if self.player else _("A former player")

    @property
    def computer(self) -> int | None:
        return self.player.computer if self.player else None


def with_head_counts(races: models.QuerySet[Race]) -> models.QuerySet[Race]:
    """Sets `players`, which counts people, and `computers` on each race."""
    computers = models.Count("racers__player__computer")
    return races.annotate(players=models.Count("racers") - computers, computers=computers)


def lobbies_of(player_id: int) -> models.QuerySet[Race]:
    """Latest first. After a while, only a private race with a host is worth going back to."""
    seats = Racer.objects.filter(
        models.Q(race__is_public=False, race__starts_with=None)
        | models.Q(present_until__gt=context.now() - _RECENTLY),
        player=player_id,
    )
    lobbies = Race.objects.filter(pk__in=seats.values("race"), status=Race.Status.WAITING)
    return with_head_counts(lobbies).order_by("-pk")
