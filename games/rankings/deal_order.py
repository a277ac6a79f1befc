"""The order of a deal's results. Every rank on a deal comes from here.

A new result makes all of a deal's followers ask at once. So a process keeps the orders that it last
worked out, each under a mark that changes whenever the deal's results do.
"""

from bisect import bisect_left
from collections.abc import Collection
from datetime import date
from hashlib import sha256
from threading import Lock
from typing import NamedTuple, Self

from django.db.models import BooleanField, Count, ExpressionWrapper, F, Max, Q, Sum, Value
from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.engine.game import Status
from games.models import Deal, Game, KeptResult, Suspicion
from games.records import open_days
from games.records.results import NO_TIME

_DEALS_KEPT = 16
_WAIT_SECONDS = 5

# On a daily, each of these groups comes before the next. On other deals all are in the first.
ON_TIME, LATE, HELPED = range(3)


class Place(NamedTuple):
    """One result. The fields up to `milliseconds` give its rank."""

    group: int
    minus_score: int
    moves: int
    milliseconds: int
    game_id: int
    kept_id: int  # 0 unless it is a `KeptResult`.
    player_id: int
    is_clean: bool


class Ranking(NamedTuple):
    """Each player's best result, best first."""

    places: list[Place]
    by_player: dict[int, int]  # An index into `places`.

    @classmethod
    def of(cls, ordered: list[Place]) -> Self:
        best: dict[int, Place] = {}
        for place in ordered:
            best.setdefault(place.player_id, place)
        return cls(list(best.values()), {player: index for index, player in enumerate(best)})

    def among(self, player_ids: Collection[int]) -> Self:
        indexes = sorted(self.by_player[each] for each in player_ids if each in self.by_player)
        return self.of([self.places[index] for index in indexes])

    def rank_of(self, place: Place) -> int:
        """Equal results share a rank."""
        return bisect_left(self.places, place[:4]) + 1


class DealOrder(NamedTuple):
    mark: str
    rankings: dict[tuple[bool, bool], Ranking]  # By `clean_only` and `shows_held`.
    held: list[Place]  # The results that are held back as suspect play, best first.


class Summary(NamedTuple):
    games: int
    latest: float | None
    mark: str


_orders: dict[tuple[str, date | None], DealOrder] = {}  # Oldest first.
_storing = Lock()
_reading = [Lock() for _ in range(32)]  # Shared out by id, so a large deal holds up few others.


def order_of(deal: Deal, mark: str = "", *, by_score: bool = False) -> DealOrder:
    """A follower passes the `mark` that the deal's socket sent, which spares the check for news.

    `by_score` orders a daily like any other deal.
    """
    day = None if by_score else deal.day
    key = (deal.code, day)
    lock = _reading[deal.pk % len(_reading)]
    if not lock.acquire(timeout=_WAIT_SECONDS):
        raise RefusalError("unavailable", _("The scores are slow to load. Try again in a moment"))
    try:
        known = _orders.get(key)
        if known and known.mark == mark:
            return known
        current = summary(deal).mark  # Before the rows, so that it is never newer than they are.
        if known and known.mark == current:
            return known
        return _store(key, _read(deal, day, current))
    finally:
        lock.release()


def summary(deal: Deal) -> Summary:
    sums = {
        "last": Max("moved_at"),
        "clean": Count("pk", filter=Q(is_clean=True)),
        "figures": Sum(F("version") + F("score") + F("milliseconds")),
    }
    finished = Game.objects.results().filter(deal=deal)
    games = finished.aggregate(n=Count("pk"), players=Sum("player"), **sums)
    reopened = Count("game", distinct=True, filter=Q(game__status=Status.PLAYING))
    kept = deal.kept_results.aggregate(n=reopened, players=Sum("game__player"), **sums)
    latest = max(filter(None, (games["last"], kept["last"])), default=None)
    state = (deal.code, deal.day, games, kept, *_held_games(deal))
    mark = sha256(repr(state).encode()).hexdigest()[:16]
    return Summary(games["n"] + kept["n"], latest and latest.timestamp(), mark)


def _held_games(deal: Deal) -> list[int]:
    held = Suspicion.objects.waiting().filter(game__deal=deal)
    return sorted(held.values_list("game", flat=True))


def _read(deal: Deal, day: date | None, mark: str) -> DealOrder:
    # A closed daily's solver is open, so a late result must not pass one that came on time.
    closes_at = day and open_days.closes_at(day)
    is_late = ExpressionWrapper(
        Q(moved_at__gte=closes_at) if closes_at else Value(False), BooleanField()
    )
    figures = ("score", "moves", "milliseconds", "is_clean", is_late)
    finished = Game.objects.results().filter(deal=deal)
    losses = KeptResult.objects.filter(deal=deal)
    rows = [
        *finished.values_list(*figures, "pk", Value(0), "player", "is_offline"),
        *losses.values_list(*figures, "game", "pk", "game__player", "game__is_offline"),
    ]

    def group(is_clean: bool, is_late: bool) -> int:
        return HELPED if day and not is_clean else LATE if is_late else ON_TIME

    places = sorted(
        Place(
            group(clean, late), -score, moves, NO_TIME if offline else ms, game, kept, player, clean
        )
        for score, moves, ms, clean, late, game, kept, player, offline in rows
    )
    held, rankings = set(_held_games(deal)), {}
    for clean_only in (False, True):
        wanted = [place for place in places if place.is_clean or not clean_only]
        rankings[clean_only, True] = whole = Ranking.of(wanted)
        listed = [place for place in wanted if place.game_id not in held]
        rankings[clean_only, False] = Ranking.of(listed) if held else whole
    return DealOrder(mark, rankings, [place for place in places if place.game_id in held])


def _store(key: tuple[str, date | None], order: DealOrder) -> DealOrder:
    with _storing:
        _orders.pop(key, None)
        _orders[key] = order
        if len(_orders) > _DEALS_KEPT:
            del _orders[next(iter(_orders))]
    return order
