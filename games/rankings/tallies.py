"""Keeps each player's tallies equal to their games.

Nothing is ever added to a tally. Days are counted again from the games, and weeks and all time from
the days, so a game counts once whatever is undone, restarted or resent.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, date
from typing import NamedTuple

from django.db import transaction
from django.db.models import Case, Count, F, Q, QuerySet, Sum, When
from django.db.models.functions import TruncDate

from games.common import periods
from games.engine.game import Status
from games.engine.variants import VARIANTS, Variant
from games.models import Game, Player, Tally
from games.rankings import player_ratings

PHANTOM_GAMES = 2  # Scoreless games in everyone's mean, so that one lucky deal does not top a list.
_LONG_WIN_FOR_A_DECK = 200


class _Key(NamedTuple):
    player_id: int
    variant: str
    period: str


class _Sums(NamedTuple):
    games: int
    wins: int
    total_score: int
    moves_saved: int

    @property
    def skill(self) -> int:
        return skill(self.total_score + self.moves_saved, self.games)


def long_win(variant: Variant) -> int:
    """Where a game ranks by moves, each move fewer than this adds a point to a win."""
    return _LONG_WIN_FOR_A_DECK * variant.decks


def skill(total_score: int, games: int) -> int:
    """In tenths of a point, rounded half up."""
    divisor = games + PHANTOM_GAMES
    return (20 * total_score + divisor) // (2 * divisor)


@transaction.atomic
def refresh_player(player: Player) -> None:
    """Call this after changing a player's finished games other than through the move log."""
    _recount(_lock(Player.objects.filter(pk=player.pk)), since=None)
    player_ratings.recount(player)


@contextmanager
def recounting(game_ids: Collection[int]) -> Iterator[None]:
    """Wraps a write, inside a transaction, that may finish or reopen these games."""
    if not game_ids:
        yield
        return
    games = Game.objects.filter(pk__in=game_ids)
    # Players are locked before games, as everywhere else.
    locked = _lock(Player.objects.filter(pk__in=games.values("player")))
    finished = games.exclude(status=Status.PLAYING).values_list("player", "moved_at")
    before = list(finished.all())
    yield
    if ends := [(owner, at) for owner, at in (*before, *finished.all()) if at]:
        owners = {owner for owner, _ in ends}
        if not owners <= locked:  # A guest's game went to an account meanwhile.
            _lock(Player.objects.filter(pk__in=owners))
        _recount(owners, since=periods.day_of(min(at for _, at in ends)))


def _lock(players: QuerySet[Player]) -> set[int]:
    """Of two servers that count one player, the second waits, and so sees the first one's game."""
    return set(players.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


def _recount(player_ids: set[int], since: date | None) -> None:
    rows = Tally.objects.filter(player__in=player_ids).values_list(
        "pk", *_Key._fields, *_Sums._fields
    )
    ids = {_Key(*row[1:4]): row[0] for row in rows}
    stored = {_Key(*row[1:4]): _Sums(*row[4:]) for row in rows}
    earlier_days = {
        key: sums
        for key, sums in stored.items()
        if since and (day := periods.named_day(key.period)) and day < since
    }
    wanted = _with_longer_periods(earlier_days | _count_days(player_ids, since))

    if emptied := [pk for key, pk in ids.items() if key not in wanted]:
        Tally.objects.filter(pk__in=emptied).delete()
    Tally.objects.bulk_create(
        (
            Tally(**key._asdict(), **sums._asdict(), skill=sums.skill)
            for key, sums in wanted.items()
            if stored.get(key) != sums
        ),
        update_conflicts=True,
        unique_fields=("player", "variant", "period"),
        update_fields=(*_Sums._fields, "skill"),
    )


def _count_days(player_ids: set[int], since: date | None) -> dict[_Key, _Sums]:
    """Clean results on sealed deals only: anyone can work out a numbered deal's stock."""
    games = Game.objects.results().filter(
        player__in=player_ids, is_clean=True, deal__sealed=True, moved_at__isnull=False
    )
    if since:
        games = games.filter(moved_at__gte=periods.start_of(since))
    by_moves = (each for each in VARIANTS.values() if each.ranks_by_moves)
    limit = Case(
        *(When(deal__variant=each.id, then=long_win(each)) for each in by_moves), default=0
    )
    is_short_win = Q(status=Status.WON, moves__lt=limit)
    days = games.values_list("player", "deal__variant", TruncDate("moved_at", tzinfo=UTC)).annotate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(status=Status.WON)),
        total=Sum("score"),
        saved=Sum(limit - F("moves"), filter=is_short_win, default=0),
    )
    return {
        _Key(player_id, variant, periods.day_name(day)): _Sums(*sums)
        for player_id, variant, day, *sums in days
    }


def _with_longer_periods(days: dict[_Key, _Sums]) -> dict[_Key, _Sums]:
    parts: defaultdict[_Key, list[_Sums]] = defaultdict(list)
    for key, sums in days.items():
        for period in (periods.week_name(date.fromisoformat(key.period)), periods.ALL_TIME):
            parts[_Key(key.player_id, key.variant, period)].append(sums)
    return days | {key: _Sums(*map(sum, zip(*each, strict=True))) for key, each in parts.items()}
