"""The JSON API."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest

from games.engine.shuffle import parse_deal_number
from games.engine.variants import find_variant
from games.models import Deal
from games.services import attempts, challenges, dailies, deals, limits, players, replays, snapshots
from games.services.public import Json, state_view, variant_view
from games.services.refusal import RefusalError
from games.services.solving import patience, pool
from games.views.json_endpoint import json_endpoint, read_body, text_field
from games.views.visitors import address_of, player_or_new_guest
from games.views.watching import admit

_LARGEST_EXACT_NUMBER = 2**53  # Beyond it a JSON number may have been rounded on its way here.
_DEAL_WAIT_SECONDS = 90  # On a first start, the solver has to be compiled.
_NO_DEAL_YET = "The solver has not found a winnable deal yet. Try again, or play any deal"


@json_endpoint("POST")
def start_game(request: HttpRequest) -> Json:
    body = read_body(request)
    get_deal = _requested_deal(body)
    rival_code = text_field(body, "beat") if "beat" in body else ""
    player = player_or_new_guest(request)
    limits.NEW_GAMES.spend(player.pk)
    game = attempts.start_or_resume(player, get_deal())
    replays.charge(game, address_of(request))
    if rival_code and (rival := challenges.find(game.deal, rival_code)):
        replays.charge(rival, address_of(request))
        challenges.attach(game, rival)
    return state_view(snapshots.load(game))


@json_endpoint("GET")
def game_state(request: HttpRequest, code: str) -> Json:
    game = attempts.find_game(code)
    admit(request, game)
    return state_view(snapshots.load(game))


@json_endpoint("GET")
def variant_rules(request: HttpRequest, variant: str) -> Json:
    return variant_view(find_variant(variant))


@json_endpoint("GET", "POST")
def me(request: HttpRequest) -> Json:
    player = players.current_player(request.session)
    if request.method == "POST":
        if player is None:
            raise RefusalError("forbidden", "Start a game first: that gives you a name to change")
        players.rename(player, text_field(read_body(request), "name"))
    return {"player": player.name if player else None}


def _requested_deal(body: Json) -> Callable[[], Deal]:
    """Check the request now and make the deal later, so that a refusal stores nothing."""
    choices = [
        name
        for name in ("deal", "number", "daily", "winnable")
        if body.get(name) is not None and body[name] is not False
    ]
    if len(choices) > 1:
        raise RefusalError("malformed", f"Give only one of {' and '.join(choices)}")
    if choices == ["deal"]:
        deal = deals.find_deal(text_field(body, "deal"))
        if "variant" in body and find_variant(text_field(body, "variant")) is not deal.rules:
            raise RefusalError("malformed", f"That deal is a game of {deal.rules.name}")
        return lambda: deal
    variant = find_variant(text_field(body, "variant"))
    if choices == ["number"]:
        return partial(deals.numbered_deal, variant, _deal_number(body))
    if not choices:
        return partial(deals.new_sealed_deal, variant)
    if body[choices[0]] is not True:
        raise RefusalError("malformed", f'"{choices[0]}" is true or false')
    find = partial(dailies.todays_deal if choices == ["daily"] else pool.take, variant)
    return lambda: patience.wait_for(find, _DEAL_WAIT_SECONDS, _NO_DEAL_YET)


def _deal_number(body: Json) -> int:
    number = body["number"]
    if type(number) is int and abs(number) <= _LARGEST_EXACT_NUMBER:
        return parse_deal_number(str(number))
    return parse_deal_number(text_field(body, "number"))
