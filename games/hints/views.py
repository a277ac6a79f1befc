"""Hints and reviews over HTTP."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.api import Json, flag_field, json_endpoint, read_body
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit, address_of
from games.engine.game import Status
from games.fair_play import access, solver_help
from games.hints import review
from games.hints.coach_hints import CoachRequest
from games.hints.service import HintRequest
from games.players import identity
from games.records import lookups, snapshots
from games.workers import polling
from games.workers.polling import PendingResponse, Wait

REQUESTS = HourlyLimit(gettext_noop("Too many requests for help"), 5_000)


@json_endpoint("POST")
def hint(request: HttpRequest, code: str) -> Json | PendingResponse:
    record, body = lookups.find_game(code), read_body(request)
    kind, keep_clean = body.get("ask", "hint"), flag_field(body, "keep_clean", default=False)
    if kind not in ("coach", "hint", "verdict"):
        raise RefusalError("malformed", _('"ask" is "coach", "hint" or "verdict"'))
    if type(body.get("version")) is not int:
        raise RefusalError("malformed", _('"version" is the number of the state to advise on'))
    access.require_owner(record, identity.player_id(request.session))
    REQUESTS.spend(record.player_id)
    access.grant_request(request, record)
    snapshot = snapshots.load(record)
    if snapshot.version != body["version"]:
        raise RefusalError("stale", _("The game has moved on since then, perhaps in another tab"))
    if snapshot.game.status is not Status.PLAYING:
        raise RefusalError("finished", _("This game has ended. Ask for its review instead"))
    if kind == "coach":
        coach = CoachRequest(snapshot, keep_clean=keep_clean)
        return polling.respond(
            Wait("coach", record.player_id, address_of(request), coach.attempt, coach.abandon)
        )
    asked = HintRequest(snapshot, verdict_only=kind == "verdict", keep_clean=keep_clean)

    def answer() -> Json | None:
        if not asked.advance():
            return None
        found = asked.reveal()
        fields = found._asdict() if kind == "hint" else {"verdict": found.verdict}
        return {"version": snapshot.version, **fields}

    wait = Wait("hint", record.player_id, address_of(request), answer, asked.abandon)
    return polling.respond(wait)


@json_endpoint("POST")
def review_game(request: HttpRequest, code: str) -> Json:
    record, keep_clean = (
        lookups.find_game(code),
        flag_field(read_body(request), "keep_clean", default=False),
    )
    player_id = identity.player_id(request.session)
    if record.status == Status.PLAYING:
        access.require_owner(record, player_id)
    access.grant_request(request, record)
    assert player_id is not None  # Someone who is not a player is granted nothing.
    REQUESTS.spend(player_id)
    granted = solver_help.require(record, player_id, keep_clean=keep_clean)
    report = review.advance(record, player_id, granted)
    solver_help.record_help(record, player_id)  # Even the progress tells something.
    return report
