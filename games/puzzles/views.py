"""The puzzles' pages. Fetching one stores nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common import context
from games.common.api import Json
from games.common.pages import page
from games.daily.own_day import today_of
from games.deals.pictures import position_picture
from games.deals.variant_tables import variant_view
from games.fair_play.visible import VisibleCards
from games.models import Player, PuzzleAttempt
from games.players import identity
from games.puzzles import attempts, collection, ratings
from games.puzzles.states import player_view, state_view

_LATEST = 10


@page
def puzzles(request: HttpRequest) -> HttpResponse:
    player = identity.current_player(request.session)
    shown = {
        **teaser_context(request),
        "now": context.now(),
        "count": len(collection.by_code()),
        "record": player_view(player),
        "reliable_after": ratings.RELIABLE_AFTER,
        "unfinished": player and _begun(player),
        "latest": player and _latest(player),
    }
    return render(request, "puzzles/puzzles.html", shown)


@page
def puzzle(request: HttpRequest, code: str) -> HttpResponse:
    found, player = collection.find(code), identity.current_player(request.session)
    variant, begun = found.start.variant, player and _begun(player)
    setup = {
        "variant": variant_view(variant),
        "start": VisibleCards.face_up(found.start).as_json(),
        "state": state_view(found, player, attempts.find(player, found)),
    }
    shown = {
        "variant": variant,
        "puzzle": found,
        "setup": setup,
        "is_daily": found == collection.of_day(today_of(request)),
        "unfinished": begun if begun != found else None,
    }
    return render(request, "puzzles/puzzle.html", shown)


def teaser_context(request: HttpRequest) -> Json:
    day, player = today_of(request), identity.current_player(request.session)
    daily = collection.of_day(day)
    return {
        "daily_puzzle": {
            "day": day,
            "puzzle": daily,
            "attempt": attempts.find(player, daily),
            "picture": position_picture(daily.start),
        }
    }


def _begun(player: Player) -> collection.Puzzle | None:
    begun = (each for each in attempts.unfinished(player) if each.moves)
    return next((collection.find(each.puzzle) for each in begun), None)


def _latest(player: Player) -> list[Json]:
    settled = player.puzzle_attempts.exclude(status=PuzzleAttempt.Status.OPEN)
    known = collection.by_code()
    rows = [each for each in settled.order_by("-settled_at")[:_LATEST] if each.puzzle in known]
    return [{"attempt": each, "puzzle": known[each.puzzle]} for each in rows]
