"""Other people's games, and replays of one's own."""

import time

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.engine.game import Status
from games.models import Game, Race
from games.services import attempts, players, replays, snapshots, viewing
from games.services.public import Json, state_view, variant_view
from games.services.refusal import RefusalError
from games.services.viewing import Access
from games.views.errors import page
from games.views.json_endpoint import json_endpoint, read_body
from games.views.visitors import address_of, player_or_new_guest


def admit(request: HttpRequest, record: Game) -> None:
    """Call before reading a game's log for this visitor. Raises if they may not."""
    replays.charge(record, address_of(request))
    viewing.admit(record, players.player_id(request.session))


def watch(request: HttpRequest, record: Game) -> HttpResponse:
    """The game live or as a replay, or else the page that says why not."""
    viewer_id = players.player_id(request.session)
    access = viewing.access(record, viewer_id)
    if access is Access.PRIVATE:
        # People share the address bar too: offer them the same deal.
        return redirect(record.deal)
    context: Json = {"game": record, "variant": record.deal.rules, "access": access}
    if access not in (Access.OWN, Access.ALLOWED):
        return render(request, "replays/spoiler.html", context)
    admit(request, record)
    setup: Json = {"variant": variant_view(record.deal.rules), "now": time.time()}
    if record.status == Status.PLAYING:
        setup["state"] = state_view(snapshots.load(record))
    else:
        setup["replay"] = replays.replay_view(record)
        is_racing = record.race is not None and record.race.status != Race.Status.FINISHED
        context["can_review"] = record.status != Status.WON and not is_racing
    return render(request, "replays/watch.html", context | {"setup": setup})


@page
def replay_page(request: HttpRequest, code: str) -> HttpResponse:
    record = attempts.find_game(code)
    return redirect(record) if record.status == Status.PLAYING else watch(request, record)


@page
def text_record(request: HttpRequest, code: str) -> HttpResponse:
    record = attempts.find_game(code)
    admit(request, record)
    disposition = f'attachment; filename="{record.deal.variant}-{record.code}.txt"'
    return HttpResponse(
        replays.text_record(record),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@json_endpoint("GET")
def replay(request: HttpRequest, code: str) -> Json:
    record = attempts.find_game(code)
    admit(request, record)
    return replays.replay_view(record)


@json_endpoint("POST")
def look(request: HttpRequest, code: str) -> Json:
    record = attempts.find_game(code)
    if viewing.access(record, players.player_id(request.session)) is Access.ASK:
        viewing.agree_to_look(record, player_or_new_guest(request))
    admit(request, record)
    return state_view(snapshots.load(record))


@json_endpoint("POST")
def set_watchable(request: HttpRequest, code: str) -> Json:
    record, is_watchable = attempts.find_game(code), read_body(request).get("watchable")
    attempts.require_owner(record, players.player_id(request.session))
    if not isinstance(is_watchable, bool):
        raise RefusalError("malformed", '"watchable" is true or false')
    admit(request, record)
    viewing.set_watchable(record, is_watchable)
    return state_view(snapshots.load(record))
