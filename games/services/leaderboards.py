"""Rankings: higher score, then fewer moves, then less time. Ties share a rank."""

from typing import NamedTuple

from django.db.models import Count, F, Max, OuterRef, Q, QuerySet, Subquery, Window
from django.db.models.functions import RowNumber

from games.engine.variants import Variant
from games.models import Deal, Game, Player

SHOWN = 100
_ORDER = ("-score", "moves", "milliseconds")


class Row(NamedTuple):
    rank: int
    game: Game
    is_mine: bool


class Leaderboard(NamedTuple):
    rows: list[Row]  # The first SHOWN, then the viewer's own if it lies beyond them.
    players: int


def deal_leaderboard(deal: Deal, viewer_id: int | None, *, clean_only: bool = False) -> Leaderboard:
    results = Game.objects.results().filter(deal=deal)
    return _best_of_each_player(results.filter(is_clean=True) if clean_only else results, viewer_id)


def variant_leaderboard(variant: Variant, viewer_id: int | None) -> Leaderboard:
    """Clean results on sealed deals only: anyone can work out a numbered deal's stock."""
    results = Game.objects.results().filter(
        deal__variant=variant.id, deal__sealed=True, is_clean=True
    )
    return _best_of_each_player(results, viewer_id)


def recent_results(player: Player, most: int) -> QuerySet[Game]:
    """The player's latest results, each with its deal's `players` and `top_score`."""
    on_deal = Game.objects.results().filter(deal=OuterRef("deal")).values("deal")
    mine = Game.objects.results().filter(player=player).select_related("deal")
    return mine.annotate(
        players=Subquery(on_deal.annotate(n=Count("player", distinct=True)).values("n")),
        top_score=Subquery(on_deal.annotate(n=Max("score")).values("n")),
    ).order_by("-moved_at")[:most]


def _best_of_each_player(results: QuerySet[Game], viewer_id: int | None) -> Leaderboard:
    nth_best = Window(RowNumber(), partition_by=F("player"), order_by=(*_ORDER, "pk"))
    best_ids = results.annotate(nth_best=nth_best).filter(nth_best=1).values("pk")
    best = Game.objects.filter(pk__in=best_ids).select_related("player", "deal")
    rows: list[Row] = []
    for place, game in enumerate(best.order_by(*_ORDER, "pk")[:SHOWN], start=1):
        is_tie = rows and _result(rows[-1].game) == _result(game)
        rows.append(Row(rows[-1].rank if is_tie else place, game, game.player_id == viewer_id))
    if len(rows) < SHOWN:
        return Leaderboard(rows, len(rows))
    is_shown = any(row.is_mine for row in rows)
    if (
        viewer_id is not None
        and not is_shown
        and (mine := best.filter(player_id=viewer_id).first())
    ):
        rows.append(Row(best.filter(_better_than(mine)).count() + 1, mine, is_mine=True))
    return Leaderboard(rows, best.count())


def _result(game: Game) -> tuple[int, int, int]:
    return game.score, game.moves, game.milliseconds


def _better_than(game: Game) -> Q:
    return (
        Q(score__gt=game.score)
        | Q(score=game.score, moves__lt=game.moves)
        | Q(score=game.score, moves=game.moves, milliseconds__lt=game.milliseconds)
    )
