from typing import Self

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import context
from games.engine.variants import VARIANTS, Variant
from games.models.codes import CODE_LENGTH, new_code
from games.models.fields import CreatedAtField
from games.models.player import Player
from games.models.social.club import MAX_TITLE_LENGTH, Club, ClubEvent, Member

WEEKLY_NAME = gettext_noop("Weekly %(game)s")


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def unfinished(self) -> Self:
        return self.filter(status__in=(Tournament.Status.WAITING, Tournament.Status.OPEN))

    def visible_to(self, player_id: int | None) -> Self:
        """A private club's tournaments do not exist for outsiders."""
        own_clubs = Member.objects.filter(player=player_id).values("club")
        is_public = models.Q(club=None) | models.Q(club__is_private=False)
        return self.filter(is_public | models.Q(club__in=own_clubs))


class Tournament(models.Model):
    """Deals that each entrant plays once. Each deal is made when the first player reaches it."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        OPEN = "open"
        FINISHED = "finished"

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    variant = models.CharField(max_length=32)
    deal_count = models.PositiveSmallIntegerField()
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="tournaments")
    event = models.ForeignKey(ClubEvent, models.SET_NULL, null=True, related_name="tournaments")
    week = models.CharField(max_length=8, blank=True, help_text="Of the site's own: 2026-W52.")
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    opens_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    created_at = CreatedAtField()

    objects = TournamentQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("week", "variant"), condition=~models.Q(week=""), name="one_weekly_each"
            ),
            models.UniqueConstraint(fields=("event", "opens_at"), name="one_tournament_a_week"),
        )
        indexes = (models.Index(fields=("status", "closes_at"), name="tournaments_by_status"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/tournament/{self.code}"

    @property
    def title(self) -> str:
        """The name to show. The site's own is stored in English, and worded for each reader."""
        if self.week and self.name == WEEKLY_NAME % {"game": self.rules.name}:
            return _(WEEKLY_NAME) % {"game": self.rules.title}
        return self.name

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def is_finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def has_opened(self) -> bool:
        return self.opens_at <= context.now()

    @property
    def has_closed(self) -> bool:
        """It is finished a moment later, once the games in play have been ended."""
        return self.is_finished or self.closes_at <= context.now()


class Entrant(models.Model):
    """A place in a tournament. Its result is stored at the close, and outlives its player."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    joined_at = CreatedAtField()

    rank = models.PositiveIntegerField(null=True, help_text="Null until the tournament ends.")
    total = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    scores = models.JSONField(default=list, help_text="For each deal. Null if it was not played.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("tournament", "player"), name="one_entrant_each"),
        )

    def __str__(self) -> str:
        return f"{self.player} in {self.tournament}"
