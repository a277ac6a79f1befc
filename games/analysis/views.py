"""The analysis and retries over HTTP."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.analysis import jobs, retries
from games.common.api import Json, flag_field, json_endpoint, read_body
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.fair_play import access, coach_help, solver_help
from games.fair_play.states import state_view
from games.models import CoachResult
from games.play.api import NEW_GAMES
from games.players import identity
from games.records import lookups, snapshots
from games.workers import coaching

ANALYSES = HourlyLimit(gettext_noop("Too many new analyses"), 60)
_KIND = CoachResult.Kind.ANALYSIS


@json_endpoint("POST")
def analysis(request: HttpRequest, code: str) -> Json:
    record, body = lookups.find_game(code), read_body(request)
    keep_clean = flag_field(body, "keep_clean", default=False)
    access.grant_request(request, record)
    player_id = identity.player_id(request.session)
    assert player_id is not None  # Someone who is not a player is granted nothing.
    coach_help.require_analysis(record, player_id, keep_clean=keep_clean)
    result = coaching.latest(record, _KIND)
    if result is None or result.version < record.version:
        ANALYSES.spend(player_id)
        coaching.ask(record, _KIND, record.version, jobs.analyse.enqueue)
        result = coaching.latest(record, _KIND)
    if result is None or result.answer is None:
        return {"done": False}
    solver_help.record_help(record, player_id)
    return {"done": True, **jobs.for_reader(result.answer)}


@json_endpoint("POST")
def retry(request: HttpRequest, code: str) -> Json:
    record, version = lookups.find_game(code), read_body(request).get("version")
    access.require_owner(record, identity.player_id(request.session))
    if type(version) is not int:
        raise RefusalError("malformed", _('"version" is the number of the state to go on from'))
    granted = access.grant_request(request, record)
    NEW_GAMES.spend(record.player_id)
    return state_view(snapshots.load(retries.start(record, version)), granted)
