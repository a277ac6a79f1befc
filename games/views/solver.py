"""The API's routes to the solver."""

from django.http import HttpRequest

from games.engine.game import Status
from games.engine.variants import find_variant
from games.services import attempts, limits, players, snapshots
from games.services.public import Json
from games.services.refusal import RefusalError
from games.services.solving import advice, patience, permission, pool, review
from games.views.json_endpoint import json_endpoint, read_body
from games.views.watching import admit


@json_endpoint("GET")
def pool_progress(request: HttpRequest, variant: str) -> Json:
    return pool.progress(find_variant(variant))


@json_endpoint("POST")
def advise(request: HttpRequest, code: str) -> Json:
    record, body = attempts.find_game(code), read_body(request)
    question, keep_clean = body.get("ask", "hint"), _keeps_clean(body)
    if question not in ("hint", "verdict"):
        raise RefusalError("malformed", '"ask" is "hint" or "verdict"')
    if type(body.get("version")) is not int:
        raise RefusalError("malformed", '"version" is the number of the state to advise on')
    attempts.require_owner(record, players.player_id(request.session))
    limits.QUESTIONS.spend(record.player_id)
    admit(request, record)
    snapshot = snapshots.load(record)
    if snapshot.version != body["version"]:
        raise RefusalError("stale", "The game has moved on since then, perhaps in another tab")
    if snapshot.game.status is not Status.PLAYING:
        raise RefusalError("finished", "This game has ended. Ask for its review instead")
    permission.require(record, record.player_id, keep_clean=keep_clean)
    asked = advice.Question(snapshot, for_verdict=question == "verdict")
    found = patience.wait_for(asked.answer, advice.WAIT_SECONDS, advice.TOO_SLOW)
    permission.charge(record, record.player_id)
    told = found._asdict() if question == "hint" else {"verdict": found.verdict}
    return {"version": snapshot.version, **told}


@json_endpoint("POST")
def review_game(request: HttpRequest, code: str) -> Json:
    record, keep_clean = attempts.find_game(code), _keeps_clean(read_body(request))
    player_id = players.player_id(request.session)
    if record.status == Status.PLAYING:
        attempts.require_owner(record, player_id)
    admit(request, record)
    assert player_id is not None  # A visitor is admitted to nothing.
    limits.QUESTIONS.spend(player_id)
    permission.require(record, player_id, keep_clean=keep_clean)
    report = review.review(record, player_id)
    permission.charge(record, player_id)  # Even the progress tells something.
    return report


def _keeps_clean(body: Json) -> bool:
    keep_clean = body.get("keep_clean", False)
    if not isinstance(keep_clean, bool):
        raise RefusalError("malformed", '"keep_clean" is true or false')
    return keep_clean
