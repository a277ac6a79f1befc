"""Leaderboards, as pages and as JSON."""

import re
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.common.api import Json, json_endpoint
from games.common.errors import RefusalError
from games.common.pages import page
from games.common.paging import exact_page, wanted_page
from games.engine.errors import MalformedInputError
from games.engine.variants import SIXTY_THIEVES, Variant, find_variant
from games.models import Game, PlayerRating, Rating, Tally
from games.models.codes import read_code
from games.players import identity
from games.rankings import challenge_results, groups, leaderboards, rating_scale, tallies
from games.rankings.challenge_results import Outcome, Side
from games.rankings.groups import Group
from games.rankings.leaderboards import Period
from games.rankings.ranks import Board, Entry
from games.records import lookups

_BOARDS = {
    "rating": pgettext_lazy("leaderboard", "Rating"),
    "today": pgettext_lazy("leaderboard", "Today"),
    "week": pgettext_lazy("leaderboard", "This week"),
    "all": pgettext_lazy("leaderboard", "All time"),
    "races": pgettext_lazy("leaderboard", "Races"),
}
_AFTER_A_COLON = {
    "rating": pgettext_lazy("leaderboard, after a colon", "rating"),
    "today": pgettext_lazy("leaderboard, after a colon", "today"),
    "week": pgettext_lazy("leaderboard, after a colon", "this week"),
    "all": pgettext_lazy("leaderboard, after a colon", "all time"),
    "races": pgettext_lazy("leaderboard, after a colon", "races"),
}
_PERIODS: dict[str, Period] = {"today": "today", "week": "week", "all": "all"}
_LEADERS_IN_A_STANDING = 3


@page
def variant_leaderboard(request: HttpRequest, variant: str = SIXTY_THIEVES.id) -> HttpResponse:
    chosen, name = find_variant(variant), _board_name(request, default="rating")
    viewer_id, number = identity.player_id(request.session), wanted_page(request)
    group, shows_held = wanted_group(request, viewer_id), wants_held(request, default=False)
    context = {
        **group_context(group, viewer_id),
        "variant": chosen,
        "boards": _BOARDS,
        "shown": name,
        "shown_label": _AFTER_A_COLON[name],
        "winnable_query": "?deal=winnable" if chosen.is_hardly_ever_won else "",
        "phantom_games": tallies.PHANTOM_GAMES,
        "long_win": tallies.long_win(chosen),
        "scale": rating_scale,
        "board": _variant_board(chosen, name, viewer_id, number, shows_held, group),
    }
    return render(request, "rankings/leaderboards.html", context)


@json_endpoint("GET")
def variant_standings(request: HttpRequest, variant: str) -> Json:
    chosen, name = _variant_or_not_found(variant), _board_name(request, default="all")
    viewer_id, number = identity.player_id(request.session), exact_page(request)
    group, shows_held = wanted_group(request, viewer_id), wants_held(request, default=True)
    board = _variant_board(chosen, name, viewer_id, number, shows_held, group)
    views: dict[str, Callable[[Any], Json]] = {"rating": _player_rating_view, "races": _rating_view}
    view = _board_view(board, number, views.get(name, _tally_view))
    return {"variant": chosen.id, "board": name, **view}


@json_endpoint("GET")
def deal_leaderboard(request: HttpRequest, code: str) -> Json:
    viewer_id, number = identity.player_id(request.session), exact_page(request)
    board = leaderboards.deal_leaderboard(
        lookups.find_deal(code),
        viewer_id,
        clean_only=wants_clean(request),
        page=number,
        mark=mark_of(request),
        by_score=request.GET.get("order") != "daily",  # Programs rely on this default.
        shows_held=wants_held(request, default=True),
        among=wanted_group(request, viewer_id).player_ids,
    )
    return _board_view(board, number, _result_view)


@json_endpoint("GET")
def standing(request: HttpRequest, code: str) -> Json:
    """What the end of a game shows: the leaders, the caller's place, and their challenges."""
    deal, viewer_id = lookups.find_deal(code), identity.player_id(request.session)
    size, game = _LEADERS_IN_A_STANDING, request.GET.get("game")
    board = leaderboards.deal_leaderboard(
        deal,
        viewer_id,
        size=size,
        mark=mark_of(request),
        shows_held=wants_held(request, default=True),
    )
    taken = viewer_id and challenge_results.taken(deal, viewer_id, game and read_code(game))
    answers = challenge_results.answers(deal, viewer_id) if viewer_id else []
    view = _board_view(board, 1, _result_view)
    return {
        "entries": view["entries"],
        "players": board.players,
        "mark": board.mark,
        "challenge": _outcome_view(taken) if taken else None,
        "answers": [_outcome_view(each) for each in answers],
        **_held_view(board),
    }


def mark_of(request: HttpRequest) -> str:
    """A follower sends back the mark that the deal's socket gave them."""
    return request.GET.get("mark") or request.headers.get("X-Results-Mark", "")


def wants_clean(request: HttpRequest) -> bool:
    return _word(request, "clean") in ("1", "true", "yes", "on")


def wants_held(request: HttpRequest, *, default: bool) -> bool:
    """Whether to list results that are held back. By default the JSON does, and pages do not."""
    word = _word(request, "held")
    if word not in ("", "show", "hide"):
        raise MalformedInputError(_('"held" is show or hide'))
    return word == "show" if word else default


def wanted_group(request: HttpRequest, viewer_id: int | None) -> Group:
    return groups.find(_word(request, "among"), viewer_id)


def group_context(group: Group, viewer_id: int | None) -> Json:
    """What `rankings/group_tabs.html` needs."""
    return {"group": group, "group_clubs": groups.clubs_offered(viewer_id, group)}


def _word(request: HttpRequest, name: str) -> str:
    """Without the punctuation that a sentence leaves on the end of a link."""
    return re.sub(r"(?<=\w)\W+$", "", request.GET.get(name, "")[:100]).strip().lower()


def _variant_board(
    variant: Variant, name: str, viewer_id: int | None, number: int, shows_held: bool, group: Group
) -> Board[Any]:
    among = group.player_ids
    if name == "rating":
        return leaderboards.player_rating_leaderboard(variant, viewer_id, number, among)
    if name == "races":
        return leaderboards.rating_leaderboard(variant, viewer_id, number, among)
    return leaderboards.skill_leaderboard(
        variant, _PERIODS[name], viewer_id, number, shows_held=shows_held, among=among
    )


def _board_name(request: HttpRequest, default: str) -> str:
    name = _word(request, "board") or default
    if name not in _BOARDS:
        message = _("There is no such board. Choose one of: %(boards)s")
        raise MalformedInputError(message % {"boards": ", ".join(_BOARDS)})
    return name


def _variant_or_not_found(text: str) -> Variant:
    try:
        return find_variant(text)
    except MalformedInputError as error:
        raise RefusalError("not_found", str(error)) from None


def _board_view(board: Board[Entry], wanted: int, figures: Callable[[Entry], Json]) -> Json:
    # A program that reads on until the end must meet one.
    if wanted > (last := board.page.paginator.num_pages):
        raise RefusalError("not_found", _("The last page is %(last)s") % {"last": last})
    entries = [
        {
            "rank": row.rank,
            "player": row.entry.player.shown_name,
            "profile": row.entry.player.code,
            **figures(row.entry),
            "mine": row.is_mine,
            **({"late": True} if row.is_late else {}),
        }
        for row in board.rows
    ]
    return {
        "entries": entries,
        "players": board.players,
        "page": wanted,
        "pages": last,
        **_held_view(board),
    }


def _held_view(board: Board[Entry]) -> Json:
    if board.shows_held:
        return {}
    held = board.held
    return {"held": held and {**_result_view(held.entry), "reason": held.explanation}}


def _result_view(game: Game) -> Json:
    return {
        "score": game.score,
        "moves": game.moves,
        "seconds": game.true_seconds,
        "clean": game.is_clean,
        "game": game.code,
        "status": game.status,
    }


def _outcome_view(outcome: Outcome) -> Json:
    return {
        "player": outcome.rival,
        "verdict": outcome.verdict,
        "mine": _side_view(outcome.mine),
        "theirs": _side_view(outcome.theirs),
    }


def _side_view(side: Side) -> Json:
    return {
        "score": side.score,
        "moves": side.moves,
        "seconds": side.seconds,
        "clean": side.is_clean,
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


def _player_rating_view(rating: PlayerRating) -> Json:
    return {"rating": rating.points, "games": rating.games, "provisional": rating.is_provisional}
