"""Streaks: days in a row with the daily deal played, and wins in a row."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import DateTimeField, OuterRef, Subquery
from django.db.models.functions import Coalesce

from games.models import Event, Game
from games.records import open_days


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


def days_played(player_id: int | None) -> defaultdict[str, set[date]]:
    """For each variant, the days on whose deal the player made a first move while it was open.

    So a game that runs past midnight counts, and one from the archive does not.
    """
    days: defaultdict[str, set[date]] = defaultdict(set)
    if player_id is not None:
        first_event = Event.objects.filter(game=OuterRef("pk"), version=1).values("at")
        first_move = Coalesce(Subquery(first_event), "created_at", output_field=DateTimeField())
        games = Game.objects.begun().filter(player=player_id, deal__day__isnull=False)
        for variant, day, began in games.values_list("deal__variant", "deal__day", first_move):
            if not open_days.is_late(day, began):
                days[variant].add(day)
    return days


def of_days(days: Collection[date], today: date) -> Streak:
    """Yesterday's streak stands until today is over."""
    lengths: dict[int, int] = {}
    for day in sorted(each.toordinal() for each in days):
        lengths[day] = lengths.get(day - 1, 0) + 1
    # A day after today may have been played further east, or through a link from there.
    current = max((n for day, n in lengths.items() if day >= today.toordinal() - 1), default=0)
    return Streak(current, max(lengths.values(), default=0))


def of_wins(outcomes: Iterable[bool]) -> Streak:
    """Oldest first."""
    current = best = 0
    for is_win in outcomes:
        current = current + 1 if is_win else 0
        best = max(best, current)
    return Streak(current, best)
