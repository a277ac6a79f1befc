"""Other people's games, and replays of one's own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.coach.trained import has_coach
from games.common import changes
from games.common.api import Json, flag_field, json_endpoint, read_body
from games.common.context import now
from games.common.pages import page
from games.deals.variant_tables import variant_view
from games.engine.game import Status
from games.fair_play import access, clean, solver_help
from games.fair_play.access import Access
from games.fair_play.states import state_view
from games.models import Game, Suspicion, Tournament
from games.players import identity
from games.records import lookups, open_days, snapshots
from games.replays import replays


def watch(request: HttpRequest, record: Game) -> HttpResponse:
    """The game live or as a replay, or else the page that says why not."""
    viewer_id = identity.player_id(request.session)
    offered = access.to_game(record, viewer_id)
    if record.deal.is_in_tournament:
        offered = Access.TOURNAMENT  # Its own player waits too.
    if offered is Access.PRIVATE:
        # People also share the table's own address, so it leads others to the deal.
        return redirect(record.deal)
    context: Json = {"game": record, "variant": record.deal.rules, "access": offered}
    if record.deal.tournament_id:
        visible = Tournament.objects.visible_to(viewer_id)
        context["tournament"] = visible.filter(pk=record.deal.tournament_id).first()
    if offered.is_denied:
        closes_at = open_days.open_until(record.deal)
        context["closes_in"] = closes_at and open_days.time_until(closes_at)
        return render(request, "replays/spoiler.html", context)
    granted = access.grant_request(request, record)
    setup: Json = {"variant": variant_view(record.deal.rules), "now": now().timestamp()}
    if record.status == Status.PLAYING:
        setup["state"] = state_view(snapshots.load(record), granted)
    else:
        setup["replay"] = replays.replay_view(record, granted)
        context["can_analyse"] = has_coach(record.deal.rules) and record.moves > 0
        setup["is_own"] = granted is Access.OWNER
        context["can_review"] = solver_help.offers_review(record)
        if granted is Access.OWNER:
            context["held"] = Suspicion.objects.waiting().filter(game=record).first()
    return render(request, "replays/watch.html", context | {"setup": setup})


@page
def replay_page(request: HttpRequest, code: str) -> HttpResponse:
    record = lookups.find_game(code)
    return redirect(record) if record.status == Status.PLAYING else watch(request, record)


@page
def text_record(request: HttpRequest, code: str) -> HttpResponse:
    record = lookups.find_game(code)
    granted = access.grant_request(request, record)
    disposition = f'attachment; filename="{record.deal.variant}-{record.code}.txt"'
    return HttpResponse(
        replays.text_record(record, granted),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@json_endpoint("GET")
def replay(request: HttpRequest, code: str) -> Json:
    record = lookups.find_game(code)
    granted = access.grant_request(request, record)
    return replays.replay_view(record, granted)


@json_endpoint("POST")
def look(request: HttpRequest, code: str) -> Json:
    record = lookups.find_game(code)
    if access.to_game(record, identity.player_id(request.session)) is Access.ASK:
        clean.give_up(identity.get_or_create_player(request).pk, record.deal)
    granted = access.grant_request(request, record)
    return state_view(snapshots.load(record), granted)


@json_endpoint("POST")
def set_watchable(request: HttpRequest, code: str) -> Json:
    record, body = lookups.find_game(code), read_body(request)
    access.require_owner(record, identity.player_id(request.session))
    record.is_watchable = flag_field(body, "watchable")
    granted = access.grant_request(request, record)
    record.save(update_fields=["is_watchable"])
    changes.publish("game", record.code)
    return state_view(snapshots.load(record), granted)
