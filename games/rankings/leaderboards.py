"""Who ranks where: on a deal, by rating, by skill in a period, and by race rating."""

from typing import Literal

from django.db.models import Count, Max, OuterRef, QuerySet, Subquery

from games.common import periods
from games.common.paging import nearest_page
from games.engine.game import Status
from games.engine.variants import Variant
from games.models import Deal, Game, KeptResult, Player, PlayerRating, Rating, Tally
from games.rankings import deal_order
from games.rankings.ranks import Board, Row, ranked

SHOWN = 100  # On a page of a deal's leaderboard.
STANDINGS_SHOWN = 25  # On a page of the others.

Period = Literal["today", "week", "all"]


def deal_leaderboard(
    deal: Deal,
    viewer_id: int | None,
    *,
    clean_only: bool = False,
    page: int = 1,
    size: int = SHOWN,
    mark: str = "",
    by_score: bool = False,
) -> Board[Game]:
    """Each player's best result. On a daily, a clean one comes first, unless `by_score`."""
    order = deal_order.order_of(deal, mark, by_score=by_score)
    ranking = order.clean if clean_only else order.everyone
    shown = nearest_page(page, len(ranking.places), size)
    own = ranking.by_player.get(viewer_id or 0)
    indexes = sorted({*shown} if own is None else {*shown, own})
    places = [ranking.places[index] for index in indexes]
    games = Game.objects.select_related("player").in_bulk([place.game_id for place in places])
    kept = KeptResult.objects.in_bulk([place.kept_id for place in places if place.kept_id])
    rows = [
        Row(
            ranking.rank_of(place),
            kept[place.kept_id].as_game(game) if place.kept_id in kept else game,
            is_mine=index == own,
            is_apart=index == own and index not in shown,
            is_late=place.group == deal_order.LATE,
            has_replay=game.status != Status.PLAYING,
        )
        for index, place in zip(indexes, places, strict=True)
        if (game := games.get(place.game_id))  # It may just have been deleted.
    ]
    return Board(rows, len(ranking.places), shown, order.mark)


def skill_leaderboard(
    variant: Variant, period: Period, viewer_id: int | None, page: int = 1
) -> Board[Tally]:
    tallies = Tally.objects.filter(variant=variant.id, period=period_name(period))
    return ranked(tallies, ("-skill",), viewer_id, page, STANDINGS_SHOWN)


def player_rating_leaderboard(
    variant: Variant, viewer_id: int | None, page: int = 1
) -> Board[PlayerRating]:
    ratings = PlayerRating.objects.filter(variant=variant.id)
    return ranked(ratings, ("is_provisional", "-points"), viewer_id, page, STANDINGS_SHOWN)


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
