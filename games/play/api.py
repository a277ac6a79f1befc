"""The API for starting and reading a game. Moves go over the socket in `games.live`."""

from collections.abc import Callable
from functools import partial, reduce

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from frontend.formats import and_list
from games.common import proxy_faults
from games.common.api import Json, flag_field, json_endpoint, read_body, text_field
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit, address_of
from games.daily import dailies
from games.deals import challenges, deals, graded, pool
from games.deals.variant_tables import variant_view
from games.engine.difficulty import parse_grade
from games.engine.shuffle import parse_deal_number
from games.engine.variants import Variant, find_variant
from games.fair_play import access
from games.fair_play.access import Access
from games.fair_play.states import state_view
from games.models import Deal
from games.play import starting
from games.players import identity
from games.records import lookups, replay_limit, snapshots
from games.workers import polling
from games.workers.polling import Kind, PendingResponse, Wait

NEW_GAMES = HourlyLimit(gettext_noop("Too many new games"), 600)
_LARGEST_EXACT_NUMBER = 2**53  # Beyond it a JSON number may have been rounded on its way here.


@json_endpoint("POST")
def start_game(request: HttpRequest) -> Json | PendingResponse:
    body, address = read_body(request), address_of(request)
    make_deal = _requested_deal(body)
    rival_code = text_field(body, "beat") if "beat" in body else ""
    player = identity.get_or_create_player(request)
    NEW_GAMES.spend(player.pk)

    def start() -> Json | None:
        if (deal := make_deal(player.pk)) is None:
            return None
        game = starting.start_or_resume(player, deal)
        replay_limit.count_replay(game, address)
        if rival_code and (rival := challenges.find(game.deal, rival_code)):
            replay_limit.count_replay(rival, address)
            challenges.attach(game, rival)
        return state_view(snapshots.load(game), Access.OWNER)

    kind: Kind = "daily" if body.get("daily") else "deal"
    return polling.respond(Wait(kind, player.pk, address, start))


@json_endpoint("GET")
def game_state(request: HttpRequest, code: str) -> Json:
    game = lookups.find_game(code)
    granted = access.grant_request(request, game)
    if request.GET.get("sockets") == "failing":
        proxy_faults.log_missing_websockets()
    return state_view(snapshots.load(game), granted)


@json_endpoint("GET")
def variant_rules(request: HttpRequest, variant: str) -> Json:
    return variant_view(find_variant(variant))


def _requested_deal(body: Json) -> Callable[[int], Deal | None]:
    """Check the request now and make the deal later, so that a refusal stores nothing."""
    choices = [
        name
        for name in ("deal", "number", "daily", "winnable", "difficulty")
        if body.get(name) is not None and body[name] is not False
    ]
    if choices == ["winnable", "difficulty"] and flag_field(body, "winnable"):
        choices = ["difficulty"]  # Every graded deal is winnable.
    if len(choices) > 1:
        fields = reduce(lambda *pair: and_list(pair), choices)
        raise RefusalError("malformed", _("Give only one of %(fields)s") % {"fields": fields})
    if choices == ["deal"]:
        deal = lookups.find_deal(text_field(body, "deal"))
        if "variant" in body and find_variant(text_field(body, "variant")) is not deal.rules:
            message = _("That deal is a game of %(game)s")
            raise RefusalError("malformed", message % {"game": deal.rules.title})
        return lambda _player: deal
    variant = find_variant(text_field(body, "variant"))
    if choices == ["number"]:
        number = deal_number(body, variant)
        return lambda _player: deals.get_or_create_numbered(variant, number)
    if choices == ["difficulty"]:
        graded.require_grades(variant)
        return partial(graded.take, variant, parse_grade(text_field(body, "difficulty")))
    if not choices:
        return lambda _player: deals.new_sealed_deal(variant)
    flag_field(body, choices[0])
    if choices == ["daily"]:
        make_daily = dailies.requested(variant, body)
        return lambda _player: make_daily()
    return lambda _player: pool.take_spare(variant)


def deal_number(body: Json, variant: Variant) -> int:
    number = body.get("number")
    if type(number) is int and abs(number) <= _LARGEST_EXACT_NUMBER:
        return parse_deal_number(str(number))
    return parse_deal_number(text_field(body, "number"), variant.classic_numbers)
