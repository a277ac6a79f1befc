"""Races, as pages and as JSON."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.engine.game import Status
from games.engine.variants import find_variant
from games.models import Player, Race
from games.services import players, replays
from games.services.public import Json
from games.services.races import lobby, progress, report
from games.services.races.lobby import NEW_RACES
from games.services.refusal import RefusalError
from games.views.errors import page
from games.views.json_endpoint import json_endpoint, read_body, text_field
from games.views.visitors import address_of, player_or_new_guest

_LISTED = 20


@page
def races_page(request: HttpRequest) -> HttpResponse:
    mine = Race.objects.filter(racers__player=players.player_id(request.session) or 0)
    context = {
        "open_races": lobby.open_races()[:_LISTED],
        "own_races": mine.exclude(starts_at=None).order_by("-pk")[:5],
        "limits": [(minutes, minutes == lobby.DEFAULT_MINUTES) for minutes in (5, 10, 15, 30, 60)],
    }
    return render(request, "races/races.html", context)


@page
def race_page(request: HttpRequest, code: str) -> HttpResponse:
    found, viewer_id = report.read(lobby.find(code)), players.player_id(request.session)
    own = found.games.get(viewer_id or 0)
    if own and own.status == Status.PLAYING:
        return redirect(own)
    view = report.timed(report.race_view(found, viewer_id))
    return render(
        request, "races/race.html", {"race": found.race, "variant": found.race.rules, "setup": view}
    )


@json_endpoint("GET", "POST")
def races(request: HttpRequest) -> Json:
    if request.method == "GET":
        return {"races": [_listing(race) for race in lobby.open_races()[:_LISTED]]}
    body = read_body(request)
    variant, minutes = find_variant(text_field(body, "variant")), _minutes(body)
    public = body.get("public", False)
    if not isinstance(public, bool):
        raise RefusalError("malformed", '"public" is true or false')
    return _view(request, lobby.create(_entrant(request), variant, minutes, public=public))


@json_endpoint("POST")
def quick(request: HttpRequest) -> Json:
    variant = find_variant(text_field(read_body(request), "variant"))
    return _view(request, lobby.quick_race(_entrant(request), variant))


@json_endpoint("GET")
def race(request: HttpRequest, code: str) -> Json:
    return _view(request, lobby.find(code))


@json_endpoint("POST")
def join(request: HttpRequest, code: str) -> Json:
    found = progress.advance(lobby.find(code))  # Frees the seats of strangers who have gone.
    if players.current_player(request.session) is None:
        lobby.require_room(found)  # Before a guest is made for nothing.
    lobby.join(found, player_or_new_guest(request))
    return _view(request, found)


@json_endpoint("POST")
def leave(request: HttpRequest, code: str) -> Json:
    found = lobby.find(code)
    if player := players.current_player(request.session):
        lobby.leave(found, player)
    return _view(request, found)


@json_endpoint("POST")
def start(request: HttpRequest, code: str) -> Json:
    found = lobby.find(code)
    lobby.start(found, players.current_player(request.session))
    return _view(request, found)


@json_endpoint("POST")
def rematch(request: HttpRequest, code: str) -> Json:
    found, player = report.read(lobby.find(code)).race, players.current_player(request.session)
    if player is None:
        raise RefusalError("forbidden", "Only the players of a race can ask for a rematch")
    NEW_RACES.spend(player.pk)
    return _view(request, lobby.rematch(found, player))


@json_endpoint("GET")
def chart(request: HttpRequest, code: str) -> Json:
    found = report.read(lobby.find(code))
    if found.race.status != Race.Status.FINISHED:
        raise RefusalError("illegal", "This race is not over yet")
    for game in found.games.values():
        replays.charge(game, address_of(request))
    return {"lines": report.score_lines(found)}


def _entrant(request: HttpRequest) -> Player:
    player = player_or_new_guest(request)
    NEW_RACES.spend(player.pk)
    return player


def _view(request: HttpRequest, found: Race) -> Json:
    viewer_id = players.player_id(request.session)
    if viewer_id:
        lobby.mark_present(found, [viewer_id])  # A bot may poll, and open no socket.
    return report.timed(report.race_view(report.read(found), viewer_id))


def _listing(found: Race) -> Json:
    return {
        "code": found.code,
        "variant": found.variant,
        "minutes": found.minutes,
        "host": found.host.shown_name if found.host else None,
        "players": found.players,  # type: ignore[attr-defined]
    }


def _minutes(body: Json) -> int:
    minutes = body.get("minutes", lobby.DEFAULT_MINUTES)
    if type(minutes) is not int or not 1 <= minutes <= lobby.MOST_MINUTES:
        raise RefusalError("malformed", f'"minutes" is a whole number, 1 to {lobby.MOST_MINUTES}')
    return minutes
