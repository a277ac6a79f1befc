"""Queues the coach's jobs, and runs the coach inside one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import TYPE_CHECKING

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from games.coach.levels import BEST
from games.coach.view import View
from games.common import context
from games.common.errors import RefusalError
from games.engine.notation import Move
from games.models import CoachResult, Game
from games.workers import queue

if TYPE_CHECKING:
    from games.coach.analysis import Analysis

BUSY = "The coach is busy or still starting. Try again in a moment"
_LOST_AFTER = timedelta(seconds=60)  # A job that is still unanswered by then is asked for again.


def latest(game: Game, kind: CoachResult.Kind) -> CoachResult | None:
    results = CoachResult.objects.filter(game=game, kind=kind)
    lost = {"answer__isnull": True, "created_at__lt": context.now() - _LOST_AFTER}
    return results.exclude(**lost).first()


def ask(game: Game, kind: CoachResult.Kind, version: int, enqueue: Callable[[int], object]) -> None:
    """Replaces the game's result. `enqueue` gets the id of the row that its job must fill."""
    if queue.is_full():
        raise RefusalError("unavailable", BUSY)
    with suppress(IntegrityError), transaction.atomic():  # Another tab may just have asked.
        CoachResult.objects.filter(game=game, kind=kind).delete()
        enqueue(CoachResult.objects.create(game=game, kind=kind, version=version).pk)


def unanswered(result_id: int) -> QuerySet[CoachResult]:
    """It is empty if the job has been run before, or if nobody wants its answer any more."""
    return CoachResult.objects.filter(pk=result_id, answer__isnull=True)


def advise(view: View, level: int = BEST, seed: int = 0) -> list[Move]:
    from games.coach import advice  # Not at the top: a web process must not load Numba.

    return advice.advise(view, level, seed)


def analyse(views: Sequence[View], line: Sequence[Move]) -> "Analysis":
    from games.coach import analysis

    return analysis.analyse(views, line)
