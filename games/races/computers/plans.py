"""Planning a computer's game in a worker, a few turns to a job.

Short jobs give every computer of a race its first moves at once, and let hints in between.
"""

from datetime import timedelta
from functools import reduce
from random import Random

from django.db import transaction
from django.db.models import Q, QuerySet
from django_tasks import task

from games.coach.view import View
from games.common import context
from games.engine.game import Game as EngineGame
from games.engine.game import Status
from games.engine.notation import RESIGN
from games.models import ComputerPlan, Game, Race
from games.races.computers import pace
from games.workers import coaching, queue

FIRST_TURNS, TURNS_A_JOB = 8, 25
_LATER = 1  # The priority of all but a plan's first job: after whatever a person is waiting for.
_LOST_AFTER = timedelta(seconds=60)  # A job that is still unanswered by then is asked for again.
_LATE_AFTER = timedelta(seconds=5)

Step = tuple[str, float]


def begin(race: Race) -> None:
    """For a race that has just started."""
    for game in race.games.filter(computer__isnull=False).order_by("pk"):
        _ask(ComputerPlan.objects.create(game=game))


def ask_again() -> None:
    """For plans whose job was lost, or found no room in the queue."""
    is_lost = Q(asked_at=None) | Q(asked_at__lt=context.now() - _LOST_AFTER)
    for plan in ComputerPlan.objects.filter(is_lost, is_complete=False).order_by("pk"):
        if not _ask(plan):
            break


def unfinished(race: Race) -> QuerySet[ComputerPlan]:
    return ComputerPlan.objects.filter(game__race=race, is_complete=False)


def held_up(race: Race) -> set[int]:
    """The ids of the race's computers that cannot move, because no worker has answered."""
    if race.starts_at is None or context.now() < race.starts_at + _LATE_AFTER:
        return set()
    return set(unfinished(race).filter(due_at=None).values_list("game__player", flat=True))


def _ask(plan: ComputerPlan) -> bool:
    """False if the queue has no room. Half of it is left for people's hints."""
    if queue.waiting().count() >= queue.MOST_WAITING // 2:
        return False
    with transaction.atomic():
        same = ComputerPlan.objects.filter(pk=plan.pk, asked_at=plan.asked_at)
        if same.update(asked_at=context.now()):  # Another server may just have asked.
            job = extend.using(priority=_LATER if plan.steps else queue.URGENT)
            job.enqueue(plan.pk, len(plan.steps))
    return True


@task(queue_name=queue.COACH)
def extend(plan_id: int, planned: int) -> None:
    """Adds turns to a plan that has `planned` steps. A second run of the job adds nothing."""
    plans = ComputerPlan.objects.filter(pk=plan_id)
    plan = plans.select_related("game__deal", "game__race").first()
    if plan is None or len(plan.steps) != planned:
        return
    record = plan.game
    steps, is_complete = _next_steps(record, plan.steps)
    with transaction.atomic():
        plan = plans.select_for_update().first()
        if plan is None or len(plan.steps) != planned:
            return
        plan.steps, plan.is_complete = [*plan.steps, *steps], is_complete
        plan.asked_at = context.now()
        plan.due_at = plan.due_at or context.now() + timedelta(seconds=steps[0][1])
        plan.save()
        if not is_complete:
            extend.using(priority=_LATER).enqueue(plan_id, len(plan.steps))


def _next_steps(record: Game, known: list[Step]) -> tuple[list[Step], bool]:
    """Also returns whether they end the game."""
    assert record.computer is not None
    start = EngineGame(record.deal.opening())
    game = reduce(EngineGame.replay, (action for action, _ in known), start)
    random, steps = Random(f"{record.pk} {len(known)}"), list[Step]()
    for _ in range(TURNS_A_JOB if known else FIRST_TURNS):
        game, turn = play_turn(game, record.computer, seed=record.pk)
        pauses = pace.pauses(turn, record.computer, random, is_open=record.deal.rules.is_open)
        steps += zip(turn, pauses, strict=True)
        if game.status is not Status.PLAYING:
            break
    if not known:
        steps[0] = (steps[0][0], min(steps[0][1], pace.LONGEST_FIRST))
    return steps, game.status is not Status.PLAYING


def play_turn(game: EngineGame, level: int, seed: int) -> tuple[EngineGame, list[str]]:
    """The coach gets only the view. It resigns once it has nothing more."""
    turn: list[str] = []
    for action in coaching.advise(View.of(game.position), level, seed) or [RESIGN]:
        if game.status is Status.PLAYING:
            game = game.play(action)
            turn.append(action)
    return game, turn
