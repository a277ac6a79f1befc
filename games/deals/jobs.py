"""The job that fills the pool. It may be run twice, so it stores its result in one step."""

from django.conf import settings
from django_tasks import task

from games.deals import deals
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.models import PooledDeal
from games.solver.solution import Verdict
from games.workers import lines, queue, solving

DEAL_SECONDS = 0.3  # Another deal is cheaper than a longer search, and a hint may be next in line.


@task()
def try_deal(variant_id: str) -> bool:
    """Shuffle a deal, and pool it if it can be won."""
    variant = VARIANTS[variant_id]
    seed, cards = deals.sealed_shuffle(variant)
    opening = Position.deal(variant, cards.split())
    found = solving.solve(opening, DEAL_SECONDS)
    if found.verdict is Verdict.WINNABLE:
        line = lines.stored(opening, found.moves)
        PooledDeal.objects.create(
            variant=variant.id, seed=seed, cards=cards, effort=found.effort, **line
        )
    elif PooledDeal.objects.filter(variant=variant.id).count() <= reserve():
        try_deal_now(variant)
    return found.verdict is Verdict.WINNABLE


def reserve() -> int:
    """How many deals of each game are kept for races and dailies."""
    return min(int(settings.POOL_SIZE) // 10, 3)


def try_deal_now(variant: Variant) -> None:
    try_deal.using(priority=queue.URGENT).enqueue(variant.id)
