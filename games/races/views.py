"""Races, as pages and as JSON."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.coach.levels import BEST, LEVELS
from games.coach.trained import has_coach
from games.common.api import (
    Json,
    flag_field,
    json_endpoint,
    read_body,
    text_field,
    whole_number_field,
)
from games.common.errors import RefusalError
from games.common.pages import page
from games.common.rate_limits import address_of
from games.deals.pictures import sample_picture
from games.engine.game import Status
from games.engine.variants import find_variant
from games.models import Player, Race
from games.models.race import lobbies_of
from games.players import identity
from games.races import lobby, progress, standings
from games.races.lobby import NEW_RACES
from games.records import lookups, replay_limit
from games.sockets.frames import with_server_time

_LISTED = 20


@page
def races_page(request: HttpRequest) -> HttpResponse:
    viewer_id = identity.player_id(request.session) or 0
    raced = Race.objects.filter(racers__player=viewer_id).exclude(status=Race.Status.WAITING)
    context = {
        "open_races": lobby.open_races()[:_LISTED],
        "lobbies": lobbies_of(viewer_id)[:_LISTED],
        "own_races": raced.order_by("-pk")[:5],
        "limits": [(minutes, minutes == lobby.DEFAULT_MINUTES) for minutes in (5, 10, 15, 30, 60)],
    }
    return render(request, "races/races.html", context)


@page
def race_page(request: HttpRequest, code: str) -> HttpResponse:
    found, viewer_id = (
        standings.advance_and_read(lookups.find_race(code)),
        identity.player_id(request.session),
    )
    own = found.game_of(viewer_id)
    if own and own.status == Status.PLAYING:
        return redirect(own)
    view = with_server_time(standings.race_view(found, viewer_id))
    rules = found.race.rules
    context = {
        "race": found.race,
        "variant": rules,
        "has_coach": has_coach(rules),
        "picture": sample_picture(rules),
        "free_seats": range(lobby.MOST_PLAYERS),
        "setup": view,
    }
    return render(request, "races/race.html", context)


@json_endpoint("GET", "POST")
def races(request: HttpRequest) -> Json:
    if request.method == "GET":
        return {"races": [_listing(race) for race in lobby.open_races()[:_LISTED]]}
    body = read_body(request)
    variant = find_variant(text_field(body, "variant"))
    defaults: Json = {"minutes": lobby.DEFAULT_MINUTES}
    minutes = whole_number_field(defaults | body, "minutes", 1, lobby.MOST_MINUTES)
    public = flag_field(body, "public", default=False)
    make = lobby.get_or_create if flag_field(body, "reuse", default=False) else lobby.create
    return _mark_present_and_show(
        request, make(_count_new_race(request), variant, minutes, public=public)
    )


@json_endpoint("POST")
def quick(request: HttpRequest) -> Json:
    variant = find_variant(text_field(read_body(request), "variant"))
    return _mark_present_and_show(request, lobby.quick_race(_count_new_race(request), variant))


@json_endpoint("GET")
def race(request: HttpRequest, code: str) -> Json:
    return _mark_present_and_show(request, lookups.find_race(code))


@json_endpoint("POST")
def join(request: HttpRequest, code: str) -> Json:
    found = progress.advance(lookups.find_race(code))  # Frees the seats of strangers who have gone.
    if identity.current_player(request.session) is None:
        lobby.require_room(found)  # Before a guest is made for nothing.
    lobby.join(found, identity.get_or_create_player(request))
    return _mark_present_and_show(request, found)


@json_endpoint("POST")
def leave(request: HttpRequest, code: str) -> Json:
    found = lookups.find_race(code)
    if player := identity.current_player(request.session):
        lobby.leave(found, player)
    return _mark_present_and_show(request, found)


@json_endpoint("POST")
def start(request: HttpRequest, code: str) -> Json:
    found = lookups.find_race(code)
    lobby.start(found, identity.current_player(request.session))
    return _mark_present_and_show(request, found)


@json_endpoint("POST")
def add_computer(request: HttpRequest, code: str) -> Json:
    found = lookups.find_race(code)
    level = whole_number_field(read_body(request), "level", LEVELS[0], BEST)
    lobby.add_computer(found, identity.current_player(request.session), level)
    return _mark_present_and_show(request, found)


@json_endpoint("POST")
def remove_computer(request: HttpRequest, code: str) -> Json:
    found, name = lookups.find_race(code), text_field(read_body(request), "player")
    lobby.remove_computer(found, identity.current_player(request.session), name)
    return _mark_present_and_show(request, found)


@json_endpoint("POST")
def rematch(request: HttpRequest, code: str) -> Json:
    found, player = (
        standings.advance_and_read(lookups.find_race(code)).race,
        identity.current_player(request.session),
    )
    if player is None:
        raise RefusalError("forbidden", _("Only the players of a race can ask for a rematch"))
    NEW_RACES.spend(player.pk)
    return _mark_present_and_show(request, lobby.rematch(found, player))


@json_endpoint("GET")
def chart(request: HttpRequest, code: str) -> Json:
    found = standings.advance_and_read(lookups.find_race(code))
    if found.race.status != Race.Status.FINISHED:
        raise RefusalError("illegal", _("This race is not over yet"))
    for game in filter(None, (racer.game for racer in found.racers)):
        replay_limit.count_replay(game, address_of(request))
    return {"lines": standings.score_lines(found)}


def _count_new_race(request: HttpRequest) -> Player:
    player = identity.get_or_create_player(request)
    NEW_RACES.spend(player.pk)
    return player


def _mark_present_and_show(request: HttpRequest, found: Race) -> Json:
    viewer_id = identity.player_id(request.session)
    if viewer_id:
        lobby.mark_present(found, [viewer_id])  # A bot may poll, and open no socket.
    return with_server_time(standings.race_view(standings.advance_and_read(found), viewer_id))


def _listing(found: Race) -> Json:
    return {
        "code": found.code,
        "variant": found.variant,
        "minutes": found.minutes,
        "host": found.host.shown_name if found.host else None,
        "players": found.players,  # type: ignore[attr-defined]
    }
