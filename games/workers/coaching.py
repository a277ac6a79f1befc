"""Queues the coach's jobs, and runs the coach inside one."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.coach.findings import Analysis
from games.coach.levels import BEST, LevelResults
from games.coach.trained import has_coach
from games.coach.view import View
from games.common import context
from games.common.errors import RefusalError
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.models import CoachResult, Game
from games.workers import queue

BUSY = gettext_noop("The coach is busy or still starting. Try again in a moment")
_LOST_AFTER = timedelta(seconds=60)  # A job that is still unanswered by then is asked for again.
_WARM_UP = "coach warm-up"


def start_warming_up() -> None:
    """In the background, so that on a first start no deal waits while the coach is compiled."""
    from games.coach.learned import searching  # Not at the top: a web process must not load Numba.

    threading.Thread(target=searching.warm_up, name=_WARM_UP, daemon=True).start()


def ready_variants() -> list[Variant]:
    """Those that the coach can play without waiting for its warm-up."""
    if any(thread.name == _WARM_UP for thread in threading.enumerate()):
        return []
    return [variant for variant in VARIANTS.values() if has_coach(variant)]


def latest(game: Game, kind: CoachResult.Kind) -> CoachResult | None:
    results = CoachResult.objects.filter(game=game, kind=kind)
    lost = {"answer__isnull": True, "created_at__lt": context.now() - _LOST_AFTER}
    return results.exclude(**lost).first()


def ask(game: Game, kind: CoachResult.Kind, version: int, enqueue: Callable[[int], object]) -> None:
    """Replaces the game's result. `enqueue` gets the id of the row that its job must fill."""
    if queue.is_full():
        raise RefusalError("unavailable", _(BUSY))
    with suppress(IntegrityError), transaction.atomic():  # Another tab may just have asked.
        CoachResult.objects.filter(game=game, kind=kind).delete()
        enqueue(CoachResult.objects.create(game=game, kind=kind, version=version).pk)


def unanswered(result_id: int) -> QuerySet[CoachResult]:
    """It is empty if the job has been run before, or if nobody wants its answer any more."""
    return CoachResult.objects.filter(pk=result_id, answer__isnull=True)


def advise(view: View, level: int = BEST, seed: int = 0) -> list[Move]:
    from games.coach import advice

    return advice.advise(view, level, seed)


def analyse(views: Sequence[View], line: Sequence[Move]) -> Analysis:
    from games.coach import advice

    return advice.analyse(views, line)


def grade(opening: Position) -> str:
    from games.coach import grading

    return grading.grade(opening)


def has_grade(opening: Position, wanted: str) -> bool:
    from games.coach import grading

    return grading.has_grade(opening, wanted)


def level_results(opening: Position) -> LevelResults:
    from games.coach import grading

    return grading.level_results(opening)
