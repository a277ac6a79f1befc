"""A club's season table. A season is a quarter of the year, on the club's own clocks."""

import re
from datetime import datetime
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from django.db.models import Case, Count, F, Q, Sum, When
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import context
from games.common.errors import RefusalError
from games.models import Club, Entrant, Player

_LABELS = (
    gettext_noop("January to March %(year)s"),
    gettext_noop("April to June %(year)s"),
    gettext_noop("July to September %(year)s"),
    gettext_noop("October to December %(year)s"),
)


class Season(NamedTuple):
    year: int
    quarter: int  # From 1.

    @classmethod
    def at(cls, moment: datetime, zone: ZoneInfo) -> Self:
        local = moment.astimezone(zone)
        return cls(local.year, (local.month + 2) // 3)

    def __str__(self) -> str:
        return f"{self.year}-Q{self.quarter}"

    @property
    def label(self) -> str:
        return _(_LABELS[self.quarter - 1]) % {"year": self.year}

    def plus(self, seasons: int) -> "Season":
        year, index = divmod(4 * self.year + self.quarter - 1 + seasons, 4)
        return Season(year, index + 1)

    def start(self, zone: ZoneInfo) -> datetime:
        return datetime(self.year, 3 * self.quarter - 2, 1, tzinfo=zone)


class Row(NamedTuple):
    rank: int
    player: Player
    points: int
    wins: int
    played: int


def read_season(club: Club, typed: str) -> Season:
    """An empty text means this season."""
    if not typed.strip():
        return Season.at(context.now(), club.zone)
    if found := re.fullmatch(r"(2[0-9]{3})[- ]?q([1-4])", typed.strip().lower()):
        return Season(int(found[1]), int(found[2]))
    raise RefusalError("malformed", _("A season looks like 2027-Q1"))


def table(club: Club, season: Season) -> list[Row]:
    """A tournament gives a point for playing, and one for each other player who did not do better.

    It counts in the season in which it opened. Equal points are ordered by wins.
    """
    results = Entrant.objects.filter(
        tournament__club=club,
        tournament__opens_at__gte=season.start(club.zone),
        tournament__opens_at__lt=season.plus(1).start(club.zone),
        moves__gt=0,  # It is stored at the close.
    )
    fields = results.values_list("tournament").annotate(Count("pk"))
    field_size = Case(*(When(tournament=pk, then=size) for pk, size in fields), default=0)
    totals = results.values_list("player").annotate(
        points=Sum(field_size - F("rank") + 1),
        wins=Count("pk", filter=Q(rank=1)),
        played=Count("pk"),
    )
    players = Player.objects.filter(pk__in=results.values("player")).in_bulk()
    rows: list[Row] = []
    first_places: dict[tuple[int, int], int] = {}
    for pk, points, wins, played in totals.order_by("-points", "-wins", "player"):
        if pk in players:
            rank = first_places.setdefault((points, wins), len(rows) + 1)
            rows.append(Row(rank, players[pk], points, wins, played))
    return rows
