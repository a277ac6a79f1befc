"""The table's page. Fetching it stores nothing: its script asks the API for a game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common import context
from games.common.api import Json
from games.common.pages import page
from games.daily import dailies
from games.deals import graded, pool
from games.deals.variant_tables import variant_view
from games.engine.difficulty import EASY, GRADES
from games.engine.shuffle import parse_deal_number
from games.engine.variants import Variant, find_variant
from games.fair_play import access
from games.fair_play.states import state_view
from games.players import identity
from games.records import lookups, snapshots
from games.replays.views import watch


@page
def play(request: HttpRequest, variant: str, number: str | None = None) -> HttpResponse:
    rules = find_variant(variant)
    start: Json = {"variant": rules.id}
    if number is not None:
        start["number"] = str(parse_deal_number(number, rules.classic_numbers))
    else:
        start |= _kind_of_deal(request, rules)
    return _table(request, rules, {"start": start})


def _kind_of_deal(request: HttpRequest, variant: Variant) -> Json:
    kind = request.GET.get("deal", "").strip().lower()
    if kind == "any":
        return {}
    if graded.bounds(variant):
        if kind in GRADES:
            return {"difficulty": kind}
        if kind != "winnable" and graded.is_newcomer(variant, identity.player_id(request.session)):
            return {"difficulty": EASY}
    if kind != "winnable" and variant.is_hardly_ever_won and not pool.progress(variant)["ready"]:
        return {}
    return {"winnable": True}


@page
def play_daily(request: HttpRequest, variant: str) -> HttpResponse:
    rules = find_variant(variant)
    dailies.require_daily(rules)
    return _table(request, rules, {"start": {"variant": rules.id, "daily": True}})


@page
def play_deal(request: HttpRequest, code: str) -> HttpResponse:
    deal = lookups.find_deal(code)
    start = {"deal": deal.code, "beat": request.GET.get("beat", "")}
    return _table(request, deal.rules, {"start": start})


@page
def game(request: HttpRequest, code: str) -> HttpResponse:
    record = lookups.find_game(code)
    if record.player_id != identity.player_id(request.session):
        return watch(request, record)
    granted = access.grant_request(request, record)
    return _table(
        request, record.deal.rules, {"state": state_view(snapshots.load(record), granted)}
    )


def _table(request: HttpRequest, variant: Variant, source: Json) -> HttpResponse:
    values = table_context(variant, {"now": context.now().timestamp(), **source})
    return render(request, "play/table.html", values)


def table_context(variant: Variant, source: Json) -> Json:
    """`source` has the game's state, or how to start it. With neither, it is played offline."""
    setup = {"variant": variant_view(variant), **source}
    return {"variant": variant, "setup": setup, "grades": graded.bounds(variant)}
