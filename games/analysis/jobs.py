"""The job that analyses a game. It may be run twice, so it stores its result in one step."""

from itertools import accumulate
from typing import Any

from django.utils import translation
from django_tasks import task

from games.coach.findings import Mistake
from games.coach.sentences import Sentence
from games.coach.view import View
from games.common.api import Json
from games.engine import moves
from games.models import Game
from games.records import snapshots
from games.workers import coaching, queue


@task(priority=queue.SOON, queue_name=queue.COACH)
def analyse(result_id: int) -> None:
    waiting = coaching.unanswered(result_id)
    if result := waiting.first():
        waiting.update(answer=_report(snapshots.records().get(pk=result.game_id), result.version))


def _report(record: Game, version: int) -> Json:
    """The coach counts moves along the game's final line. The API counts versions."""
    end = snapshots.opening(record)
    counts = [0]
    for _, end in zip(range(version), snapshots.history(end), strict=False):  # noqa: B020
        counts.append(end.game.move_count)
    line = end.game.line
    positions = accumulate(line, moves.make, initial=record.deal.opening())
    found = coaching.analyse([View.of(position) for position in positions], line)

    # A move that was undone has the figures of the position that the game went back to.
    kept = [*accumulate(reversed(counts), min)][::-1]
    versions = {count: at for at, count in enumerate(counts)}
    expected = [round(found.expected[count], 1) for count in kept]
    return {
        "version": version,
        "expected": [*expected[:-1], end.game.position.score],
        "luck": [round(found.luck[count], 1) for count in kept],
        "expected_moves": found.expected_moves and [found.expected_moves[count] for count in kept],
        "given_up": round(max(0, found.expected[-1] - end.game.position.score), 1),
        "mistakes": [_stored(each, versions[each.moves]) for each in found.mistakes],
    }


def _stored(mistake: Mistake, version: int) -> Json:
    """The English is for a server of an earlier release, which knows no `sentence`."""
    with translation.override("en"):
        english = mistake.reason
    cost = round(mistake.cost, 1)
    return {"version": version, **mistake._asdict(), "cost": cost, "reason": english}


def for_reader(report: dict[str, Any]) -> Json:
    """A stored report, with its reasons in the reader's language."""
    mistakes = [dict(each) for each in report["mistakes"]]
    for mistake in mistakes:
        if sentence := mistake.pop("sentence", None):  # An old report has only English.
            mistake["reason"] = str(Sentence(*sentence))
    return {**report, "mistakes": mistakes}
