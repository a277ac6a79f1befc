"""Puzzles over HTTP."""

from django.http import HttpRequest
from django.utils.translation import gettext_noop

from games.common import periods
from games.common.api import Json, json_endpoint, read_body
from games.common.rate_limits import HourlyLimit
from games.fair_play import puzzle_help
from games.models import Player
from games.players import identity
from games.puzzles import attempts, choosing, collection, obvious
from games.puzzles.lines import Line
from games.puzzles.routine import moves_before_routine
from games.puzzles.states import player_view, state_view

CALLS = HourlyLimit(gettext_noop("Too many puzzle moves"), 6_000)


@json_endpoint("GET")
def summary(request: HttpRequest) -> Json:
    today = periods.today()
    return {
        "puzzles": len(collection.by_code()),
        "day": today.isoformat(),
        "daily": collection.of_day(today).code,
        "player": player_view(identity.current_player(request.session)),
    }


@json_endpoint("POST")
def next_puzzle(request: HttpRequest) -> Json:
    player = _player(request)
    puzzle = choosing.next_puzzle(player)
    return state_view(puzzle, player, attempts.find(player, puzzle))


@json_endpoint("GET")
def state(request: HttpRequest, code: str) -> Json:
    puzzle, player = collection.find(code), identity.current_player(request.session)
    return state_view(puzzle, player, attempts.find(player, puzzle))


@json_endpoint("POST")
def play(request: HttpRequest, code: str) -> Json:
    puzzle = collection.find(code)
    line = Line(puzzle, read_body(request).get("moves"))
    player = _player(request)
    attempt = attempts.play(player, puzzle, line)
    return state_view(puzzle, player, attempt, line)


@json_endpoint("POST")
def give_up(request: HttpRequest, code: str) -> Json:
    puzzle, player = collection.find(code), _player(request)
    return state_view(puzzle, player, attempts.give_up(player, puzzle))


@json_endpoint("GET")
def solution(request: HttpRequest, code: str) -> Json:
    puzzle = collection.find(code)
    puzzle_help.require_solution(attempts.find(identity.current_player(request.session), puzzle))
    mistakes = obvious.obvious_moves(puzzle.start)
    return {
        "moves": puzzle.solution,
        "routine_after": moves_before_routine(puzzle.start, puzzle.solution),
        "obvious": mistakes,
        "reason": obvious.explain(puzzle.start, mistakes[0]),
    }


def _player(request: HttpRequest) -> Player:
    player = identity.get_or_create_player(request)
    CALLS.spend(player.pk)
    return player
