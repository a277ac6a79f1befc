"""The jobs that fill the pool. One may be run twice, so it stores its result in one step."""

import time

from django.conf import settings
from django_tasks import task

from games.deals import deals
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.models import PooledDeal
from games.solver.solution import Verdict
from games.workers import coaching, lines, queue, solving

DEAL_SECONDS = 0.3  # Another deal is cheaper than a longer search, and a hint may be next in line.


@task()
def try_deal(variant_id: str) -> bool:
    """Shuffle a deal, and pool it if it can be won."""
    variant = VARIANTS[variant_id]
    is_pooled = _pool_if_winnable(variant, *deals.sealed_shuffle(variant))
    # Any other game is urgent only while someone waits for it, as its wins may be very rare.
    pooled = PooledDeal.objects.filter(variant=variant.id)
    if not is_pooled and variant.prefills_pool and pooled.count() <= reserve(variant):
        try_deal_now(variant)
    return is_pooled


@task()
def try_graded_deal(variant_id: str, grade: str) -> None:
    """Most shuffles are hard, and turning one down takes only a few plays."""
    variant, end = VARIANTS[variant_id], time.monotonic() + DEAL_SECONDS
    while time.monotonic() < end:
        seed, cards = deals.sealed_shuffle(variant)
        if coaching.has_grade(Position.deal(variant, cards.split()), grade):
            _pool_if_winnable(variant, seed, cards, grade)
            return


@task()
def grade_pooled_deal(pooled_id: int) -> None:
    waiting = PooledDeal.objects.filter(pk=pooled_id, grade="")
    if pooled := waiting.first():
        opening = Position.deal(VARIANTS[pooled.variant], pooled.cards.split())
        waiting.update(grade=coaching.grade(opening))


def reserve(variant: Variant) -> int:
    """How many deals are kept for races and dailies. A game's first player waits for only one."""
    return min(int(settings.POOL_SIZE) // 10, 3) if variant.prefills_pool else 0


def try_deal_now(variant: Variant) -> None:
    try_deal.using(priority=queue.URGENT).enqueue(variant.id)


def _pool_if_winnable(variant: Variant, seed: str, cards: str, grade: str = "") -> bool:
    opening = Position.deal(variant, cards.split())
    found = solving.solve(opening, DEAL_SECONDS)
    if found.verdict is not Verdict.WINNABLE:
        return False
    if not grade and variant in coaching.ready_variants():
        grade = coaching.grade(opening)
    line = lines.stored(opening, found.moves)
    PooledDeal.objects.create(
        variant=variant.id, seed=seed, cards=cards, effort=found.effort, grade=grade, **line
    )
    return True
