"""Tournaments as JSON."""

from datetime import UTC, datetime, timedelta

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import context
from games.common.api import (
    Json,
    flag_field,
    json_endpoint,
    read_body,
    text_field,
    whole_number_field,
)
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit, address_of
from games.engine.variants import find_variant
from games.fair_play.access import Access
from games.fair_play.states import state_view
from games.models import Club, Tournament
from games.players import identity, names
from games.records import lookups, replay_limit, snapshots
from games.sockets.frames import with_server_time
from games.tournaments import hosting, playing, progress, summaries
from games.tournaments.hosting import Plan
from games.workers import polling
from games.workers.polling import PendingResponse, Wait

NEW_TOURNAMENTS = HourlyLimit(gettext_noop("Too many new tournaments"), 120)
_LATEST = 10**11  # Of a Unix time. One in milliseconds is above it.


@json_endpoint("POST")
def create(request: HttpRequest) -> Json:
    return create_from(request, read_body(request))


def create_from(request: HttpRequest, body: Json, club: Club | None = None) -> Json:
    plan, reuse = _read_plan(body), flag_field(body, "reuse", default=False)
    host = identity.get_or_create_player(request)
    NEW_TOURNAMENTS.spend(host.pk)
    return _show(request, hosting.create(host, plan, club, reuse=reuse))


@json_endpoint("GET")
def tournament(request: HttpRequest, code: str) -> Json:
    viewer_id = identity.player_id(request.session)
    return _view(lookups.find_tournament(code, viewer_id), viewer_id)


@json_endpoint("POST")
def join(request: HttpRequest, code: str) -> Json:
    found = _find(request, code)
    if identity.current_player(request.session) is None:
        hosting.require_place(found, None)  # Before a guest is made for nothing.
    hosting.join(found, identity.get_or_create_player(request))
    return _show(request, found)


@json_endpoint("POST")
def close(request: HttpRequest, code: str) -> Json:
    found = _find(request, code)
    hosting.close(found, identity.player_id(request.session))
    return _show(request, found)


@json_endpoint("POST")
def play(request: HttpRequest, code: str) -> Json | PendingResponse:
    found, address = progress.advance(_find(request, code)), address_of(request)
    player = identity.current_player(request.session)

    def start() -> Json | None:
        if (game := playing.next_game(found, player)) is None:
            return None
        replay_limit.count_replay(game, address)
        return state_view(snapshots.load(game), Access.OWNER)

    return polling.respond(Wait("deal", player.pk if player else 0, address, start))


def _find(request: HttpRequest, code: str) -> Tournament:
    return lookups.find_tournament(code, identity.player_id(request.session))


def _show(request: HttpRequest, found: Tournament) -> Json:
    return _view(found, identity.player_id(request.session))


def _view(found: Tournament, viewer_id: int | None) -> Json:
    summary = summaries.advance_and_read(found)
    view = summaries.view(summary, viewer_id, summary.rows)
    replays = summaries.replays_view(summary.tournament, summary.rows)
    return with_server_time({**view, "replays": replays})


def _read_plan(body: Json) -> Plan:
    name = names.tidy_title(text_field(body, "name"))
    variant = find_variant(text_field(body, "variant"))
    deal_count = whole_number_field(body, "deals", 1, hosting.MOST_DEALS)
    opens_at = hosting.check_opening(_moment(body, "opens_at") or context.now())
    if closes_at := _moment(body, "closes_at"):
        if body.get("hours") is not None:
            raise RefusalError("malformed", _('Give only one of "hours" and "closes_at"'))
        length = closes_at - opens_at
    else:
        length = timedelta(hours=_number(body, "hours", 10**6, _('"hours" is a number of hours')))
    return Plan(name, variant, deal_count, opens_at, opens_at + hosting.check_length(length))


def _moment(body: Json, name: str) -> datetime | None:
    if body.get(name) is None:
        return None
    refusal = _('"%(name)s" is a Unix time, in seconds') % {"name": name}
    return datetime.fromtimestamp(_number(body, name, _LATEST, refusal), UTC)


def _number(body: Json, name: str, highest: int, refusal: str) -> float:
    value = body.get(name)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= highest:
        raise RefusalError("malformed", refusal)
    return value
