"""Who ranks where: on a deal, by rating, by skill in a period, and by race rating."""

from collections.abc import Collection
from datetime import timedelta
from typing import Literal

from django.db.models import Count, Max, OuterRef, QuerySet, Subquery

from games.common import periods
from games.common.paging import nearest_page
from games.engine.game import Status
from games.engine.variants import Variant
from games.models import Deal, Game, KeptResult, Player, PlayerRating, Rating, Suspicion, Tally
from games.rankings import deal_order
from games.rankings.ranks import Board, Entry, Held, Row, ranked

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
    shows_held: bool = True,
    among: Collection[int] | None = None,
) -> Board[Game]:
    """Each player's best result. On a daily, a clean one comes first, unless `by_score`.

    With `among`, which holds players' ids, it ranks only those players.
    """
    order = deal_order.order_of(deal, mark, by_score=by_score)
    ranking = order.rankings[clean_only, shows_held]
    if among is not None:
        ranking = ranking.among(among)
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
    held = [place for place in order.held if place.is_clean or not clean_only]
    held = [place for place in held if among is None or place.player_id in among]
    mine = next((place for place in held if place.player_id == viewer_id), None)
    own_held = _held_result(mine) if mine and not shows_held else None
    return Board(rows, len(ranking.places), shown, order.mark, bool(held), shows_held, own_held)


def _held_result(place: deal_order.Place) -> Held | None:
    found = Suspicion.objects.filter(game=place.game_id).select_related("game__player").first()
    if found is None:  # Its game has just been deleted.
        return None
    kept = KeptResult.objects.filter(pk=place.kept_id).first()
    return Held(kept.as_game(found.game) if kept else found.game, found.explanation)


def skill_leaderboard(
    variant: Variant,
    period: Period,
    viewer_id: int | None,
    page: int = 1,
    *,
    shows_held: bool = True,
    among: Collection[int] | None = None,
) -> Board[Tally]:
    """Unless it `shows_held`, it leaves out each player whose skill counts a held result."""
    tallies = Tally.objects.filter(variant=variant.id, period=period_name(period))
    tallies, held = _among(tallies, among), _held_in_tallies(variant, period)
    if among is not None:
        held = held.filter(game__player__in=among)
    has_held, mine = held.exists(), None
    if has_held and not shows_held:
        # By id, which the index of skills holds.
        left_out = tallies.filter(player__in=held.values("game__player"))
        tallies = tallies.exclude(pk__in=left_out.values("pk"))
        mine = held.filter(game__player=viewer_id or 0).select_related("game").last()
    return ranked(tallies, ("-skill",), viewer_id, page, STANDINGS_SHOWN)._replace(
        has_held=has_held,
        shows_held=shows_held,
        held=Held(mine.game, mine.explanation) if mine else None,
    )


def _held_in_tallies(variant: Variant, period: Period) -> QuerySet[Suspicion]:
    waiting = Suspicion.objects.waiting()
    games = Game.objects.results().filter(
        pk__in=waiting.values("game"), is_clean=True, deal__sealed=True, deal__variant=variant.id
    )
    if period != "all":
        day = periods.today()
        first = day - timedelta(days=day.weekday() if period == "week" else 0)
        games = games.filter(moved_at__gte=periods.start_of(first))
    return waiting.filter(game__in=games)


def player_rating_leaderboard(
    variant: Variant, viewer_id: int | None, page: int = 1, among: Collection[int] | None = None
) -> Board[PlayerRating]:
    ratings = _among(PlayerRating.objects.filter(variant=variant.id), among)
    return ranked(ratings, ("is_provisional", "-points"), viewer_id, page, STANDINGS_SHOWN)


def rating_leaderboard(
    variant: Variant, viewer_id: int | None, page: int = 1, among: Collection[int] | None = None
) -> Board[Rating]:
    ratings = _among(Rating.objects.filter(variant=variant.id), among)
    return ranked(ratings, ("-points",), viewer_id, page, STANDINGS_SHOWN)


def _among(entries: QuerySet[Entry], player_ids: Collection[int] | None) -> QuerySet[Entry]:
    if player_ids is None:
        return entries
    # Looked up first, or the database might walk the whole leaderboard's index for their order.
    ids = list(entries.filter(player__in=player_ids).values_list("pk", flat=True))
    return entries.model._default_manager.filter(pk__in=ids)


def period_name(period: Period) -> str:
    day = periods.today()
    names = {"today": periods.day_name(day), "week": periods.week_name(day)}
    return names.get(period, periods.ALL_TIME)


def recent_results(player: Player, most: int) -> QuerySet[Game]:
    """The player's latest results, each with its deal's `players` and `top_score`."""
    on_deal = Game.objects.results().filter(deal=OuterRef("deal")).values("deal")
    latest = Game.objects.results().filter(player=player).order_by("-moved_at")[:most]
    # Chosen first, so that the other games on a deal are counted for these few alone.
    mine = Game.objects.filter(pk__in=latest.values("pk")).select_related("deal__tournament")
    return mine.annotate(
        players=Subquery(on_deal.annotate(n=Count("player", distinct=True)).values("n")),
        top_score=Subquery(on_deal.annotate(n=Max("score")).values("n")),
    ).order_by("-moved_at")
