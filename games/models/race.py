from datetime import datetime, timedelta

from django.db import models

from games.engine.variants import VARIANTS, Variant
from games.models.codes import CODE_LENGTH, new_code
from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.player import Player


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


class Racer(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="racers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="races")
    present_until = models.DateTimeField(help_text="Pushed on while they are connected.")
    rating_change = models.SmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("race", "player"), name="one_seat_each"),)

    def __str__(self) -> str:
        return f"{self.player} in {self.race}"
