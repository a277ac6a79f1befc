from zoneinfo import ZoneInfo

from django.db import models
from django.utils import dates

from games.engine.variants import VARIANTS, Variant
from games.models.codes import CODE_LENGTH, new_code
from games.models.fields import CreatedAtField
from games.models.player import Player

MAX_TITLE_LENGTH = 60  # For the name of a club, a club's event or a tournament.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Club(models.Model):
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    join_code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    time_zone = models.CharField(max_length=64)
    is_private = models.BooleanField(default=True)
    created_at = CreatedAtField()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/club/{self.code}"

    @property
    def join_url(self) -> str:
        return f"/clubs/join/{self.join_code}"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = CreatedAtField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("club", "player"), name="one_member_each"),)

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"


class ClubEvent(models.Model):
    """A tournament that a club holds every week, at a time on the club's own clocks."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    club = models.ForeignKey(Club, models.CASCADE, related_name="events")
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    variant = models.CharField(max_length=32)
    deal_count = models.PositiveSmallIntegerField()
    weekday = models.PositiveSmallIntegerField(choices=list(enumerate(WEEKDAYS)))
    time = models.TimeField()
    hours = models.PositiveSmallIntegerField()
    due_at = models.DateTimeField(db_index=True, help_text="When its next tournament is made.")

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def weekday_name(self) -> str:
        return str(dates.WEEKDAYS[self.weekday])
