"""Streaks: days in a row with the daily deal played, and wins in a row."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from games.common import periods
from games.models import Game


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


def days_played(player_id: int | None) -> defaultdict[str, set[date]]:
    """For each variant, the days whose daily deal the player began on the day, and finished.

    So a game that runs past midnight counts, and one from the archive does not.
    """
    days: defaultdict[str, set[date]] = defaultdict(set)
    if player_id is not None:
        games = Game.objects.results().filter(player=player_id, deal__day__isnull=False)
        for variant, day, began in games.values_list("deal__variant", "deal__day", "created_at"):
            if day and periods.day_of(began) <= day:
                days[variant].add(day)
    return days


def of_days(days: Collection[date], today: date) -> Streak:
    """Yesterday's streak stands until today is over."""
    lengths: dict[int, int] = {}
    for day in sorted(each.toordinal() for each in days):
        lengths[day] = lengths.get(day - 1, 0) + 1
    current = lengths.get(today.toordinal()) or lengths.get(today.toordinal() - 1, 0)
    return Streak(current, max(lengths.values(), default=0))


def of_wins(outcomes: Iterable[bool]) -> Streak:
    """Oldest first."""
    current = best = 0
    for is_win in outcomes:
        current = current + 1 if is_win else 0
        best = max(best, current)
    return Streak(current, best)
