"""Who ranks where: on a deal, by skill in a period, and by race rating."""

from typing import Literal

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet, Subquery

from games.common import periods
from games.engine.variants import Variant
from games.models import Deal, Game, Player, Rating, Tally
from games.rankings.ranks import Board, ranked

SHOWN = 100  # On a page of a deal's leaderboard.
STANDINGS_SHOWN = 25  # On a page of the others.
RESULT_ORDER = ("-score", "moves", "milliseconds")

Period = Literal["today", "week", "all"]


def deal_leaderboard(
    deal: Deal, viewer_id: int | None, *, clean_only: bool = False, page: int = 1, size: int = SHOWN
) -> Board[Game]:
    """Each player's best finished game."""
    results = Game.objects.results().filter(deal=deal)
    # Only a first game is clean, so nobody has two of those.
    best = results.filter(is_clean=True) if clean_only else _best_of_each_player(results)
    return ranked(best, RESULT_ORDER, viewer_id, page, size)


def skill_leaderboard(
    variant: Variant, period: Period, viewer_id: int | None, page: int = 1
) -> Board[Tally]:
    tallies = Tally.objects.filter(variant=variant.id, period=period_name(period))
    return ranked(tallies, ("-skill",), viewer_id, page, STANDINGS_SHOWN)


def rating_leaderboard(variant: Variant, viewer_id: int | None, page: int = 1) -> Board[Rating]:
    ratings = Rating.objects.filter(variant=variant.id)
    return ranked(ratings, ("-points",), viewer_id, page, STANDINGS_SHOWN)


def period_name(period: Period) -> str:
    day = periods.today()
    names = {"today": periods.day_name(day), "week": periods.week_name(day)}
    return names.get(period, periods.ALL_TIME)


def recent_results(player: Player, most: int) -> QuerySet[Game]:
    """The player's latest results, each with its deal's `players` and `top_score`."""
    on_deal = Game.objects.results().filter(deal=OuterRef("deal")).values("deal")
    latest = Game.objects.results().filter(player=player).order_by("-moved_at")[:most]
    # Chosen first, so that the other games on a deal are counted for these few alone.
    mine = Game.objects.filter(pk__in=latest.values("pk")).select_related("deal")
    return mine.annotate(
        players=Subquery(on_deal.annotate(n=Count("player", distinct=True)).values("n")),
        top_score=Subquery(on_deal.annotate(n=Max("score")).values("n")),
    ).order_by("-moved_at")


def _best_of_each_player(results: QuerySet[Game]) -> QuerySet[Game]:
    score, moves, time = OuterRef("score"), OuterRef("moves"), OuterRef("milliseconds")
    better = results.filter(
        Q(score__gt=score)
        | Q(score=score, moves__lt=moves)
        | Q(score=score, moves=moves, milliseconds__lt=time)
        | Q(score=score, moves=moves, milliseconds=time, pk__lt=OuterRef("pk")),
        player=OuterRef("player"),
    )
    return results.filter(~Exists(better))
