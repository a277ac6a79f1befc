"""The coach's hints. A worker plans a whole turn, and the hints follow that plan to its end.

Planning again after each move could change the plan back and forth. Following one cannot loop.
"""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django_tasks import task

from games.coach import reasons
from games.coach.states import read_view
from games.coach.view import View
from games.common.api import Json
from games.common.errors import RefusalError
from games.engine.notation import Move
from games.engine.position import Position
from games.fair_play import coach_help, solver_help
from games.models import CoachResult
from games.records.snapshots import Snapshot
from games.workers import coaching, lines, queue

_KIND = CoachResult.Kind.HINT


class _Plan(NamedTuple):
    """A stored line. It is made on a view, so the card that its last move reveals is blank."""

    moves: str
    keys: str


@task(priority=queue.URGENT, queue_name=queue.COACH)
def plan_turn(result_id: int, state: Json) -> None:
    """The job is given a view, and never reads the game."""
    if (result := coaching.unanswered(result_id)).exists():
        view = read_view(state)
        result.update(answer=lines.stored(view.position, coaching.advise(view)))


class CoachRequest:
    """One request for the coach's hint, which may have to wait for a worker."""

    def __init__(self, snapshot: Snapshot, *, keep_clean: bool) -> None:
        """Raises if the game's player may not have help."""
        coach_help.require_hint(snapshot.record, keep_clean=keep_clean)
        self._snapshot = snapshot

    def attempt(self) -> Json | None:
        """Returns the hint, and records it as help. Call it again while it returns None."""
        record, version = self._snapshot.record, self._snapshot.version
        view = View.of(self._snapshot.game.position)
        result = coaching.latest(record, _KIND)
        if result and result.version > version:
            raise RefusalError(
                "stale", _("The game has moved on since then, perhaps in another tab")
            )
        if not result or (result.version < version and not _rest(result, view.position)):
            coaching.ask(record, _KIND, version, lambda pk: plan_turn.enqueue(pk, view.as_state()))
            result = coaching.latest(record, _KIND)
        if not result or result.answer is None:
            return None
        line = _rest(result, view.position)
        solver_help.record_help(record, record.player_id)
        reason = reasons.explain_move(view, line)
        return {"version": version, "move": line[0] if line else None, "reason": reason}

    def abandon(self) -> None:
        """Its job then has nothing to do."""
        record, version = self._snapshot.record, self._snapshot.version
        waiting = CoachResult.objects.filter(game=record, kind=_KIND, answer__isnull=True)
        waiting.filter(version=version).delete()


def _rest(result: CoachResult, position: Position) -> list[Move]:
    """What is left of the plan, if it passes through this position."""
    if result.answer is None or lines.key_of(position) not in result.answer["keys"]:
        return []
    return list(lines.follow(_Plan(**result.answer), position))
