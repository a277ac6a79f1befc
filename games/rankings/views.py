"""Leaderboards, as pages and as JSON."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.api import Json, json_endpoint
from games.common.errors import RefusalError
from games.common.pages import page
from games.common.paging import exact_page, wanted_page
from games.engine.errors import MalformedInputError
from games.engine.variants import SIXTY_THIEVES, Variant, find_variant
from games.models import Game, Rating, Tally
from games.players import identity
from games.rankings import leaderboards, tallies
from games.rankings.leaderboards import Period
from games.rankings.ranks import Board, Entry
from games.records import lookups

_BOARDS = {"today": "Today", "week": "This week", "all": "All time", "races": "Races"}
_PERIODS: dict[str, Period] = {"today": "today", "week": "week", "all": "all"}
_DEFAULT_BOARD = "all"


@page
def variant_leaderboard(request: HttpRequest, variant: str = SIXTY_THIEVES.id) -> HttpResponse:
    chosen, name = find_variant(variant), _board_name(request)
    viewer_id, number = identity.player_id(request.session), wanted_page(request)
    context = {
        "variant": chosen,
        "boards": _BOARDS,
        "shown": name,
        "shown_label": _BOARDS[name],
        "phantom_games": tallies.PHANTOM_GAMES,
        "board": leaderboards.skill_leaderboard(chosen, _PERIODS[name], viewer_id, number)
        if name in _PERIODS
        else leaderboards.rating_leaderboard(chosen, viewer_id, number),
    }
    return render(request, "rankings/leaderboards.html", context)


@json_endpoint("GET")
def variant_standings(request: HttpRequest, variant: str) -> Json:
    chosen, name = _variant_or_not_found(variant), _board_name(request)
    viewer_id, number = identity.player_id(request.session), exact_page(request)
    about = {"variant": chosen.id, "board": name}
    if name not in _PERIODS:
        ratings = leaderboards.rating_leaderboard(chosen, viewer_id, number)
        return about | _board_view(ratings, number, _rating_view)
    board = leaderboards.skill_leaderboard(chosen, _PERIODS[name], viewer_id, number)
    return about | _board_view(board, number, _tally_view)


@json_endpoint("GET")
def deal_leaderboard(request: HttpRequest, code: str) -> Json:
    viewer_id, number = identity.player_id(request.session), exact_page(request)
    board = leaderboards.deal_leaderboard(
        lookups.find_deal(code), viewer_id, clean_only=wants_clean(request), page=number
    )
    return _board_view(board, number, _result_view)


def wants_clean(request: HttpRequest) -> bool:
    return request.GET.get("clean", "").strip().lower() in ("1", "true", "yes", "on")


def _board_name(request: HttpRequest) -> str:
    name = request.GET.get("board", "").strip().lower() or _DEFAULT_BOARD
    if name not in _BOARDS:
        raise MalformedInputError(f"There is no such board. Choose one of: {', '.join(_BOARDS)}")
    return name


def _variant_or_not_found(text: str) -> Variant:
    try:
        return find_variant(text)
    except MalformedInputError as error:
        raise RefusalError("not_found", str(error)) from None


def _board_view(board: Board[Entry], wanted: int, figures: Callable[[Entry], Json]) -> Json:
    if (
        wanted > board.page.paginator.num_pages
    ):  # A program that reads on until the end must meet one.
        raise RefusalError("not_found", f"The last page is {board.page.paginator.num_pages}")
    entries = [
        {
            "rank": row.rank,
            "player": row.entry.player.shown_name,
            "profile": row.entry.player.code,
            **figures(row.entry),
            "mine": row.is_mine,
        }
        for row in board.rows
    ]
    return {
        "entries": entries,
        "players": board.players,
        "page": wanted,
        "pages": board.page.paginator.num_pages,
    }


def _result_view(game: Game) -> Json:
    return {
        "score": game.score,
        "moves": game.moves,
        "seconds": game.seconds,
        "clean": game.is_clean,
        "game": game.code,
        "status": game.status,
    }


def _tally_view(tally: Tally) -> Json:
    return {
        "skill": tally.skill_points,
        "games": tally.games,
        "wins": tally.wins,
        "mean_score": tally.mean_score,
    }


def _rating_view(rating: Rating) -> Json:
    return {"rating": rating.points, "races": rating.races}
