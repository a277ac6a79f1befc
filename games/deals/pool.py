"""Winnable deals, solved ahead of time."""

from collections import Counter
from datetime import date

from django.conf import settings
from django.db import transaction
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from games.deals import jobs
from games.engine.variants import VARIANTS, Variant
from games.models import Deal, Finding, PooledDeal
from games.solver.solution import Verdict
from games.workers import queue

_OPEN = (TaskResultStatus.READY, TaskResultStatus.RUNNING)


def take(variant: Variant, day: date | None = None, *, leave: int = 0) -> Deal | None:
    """None if the pool has no more than `leave`. A worker is then refilling it: ask again."""
    pooled = PooledDeal.objects.filter(variant=variant.id)
    if pooled.count() <= leave:  # Outside the transaction, for which SQLite would take its lock.
        if not _jobs_for(variant).filter(status__in=_OPEN).exists():
            jobs.try_deal_now(variant)
        if pooled.count() <= leave:  # A task backend may run the job at once.
            return None
    with transaction.atomic():
        found = pooled.select_for_update(skip_locked=True).order_by("pk").first()
        return _create_deal(found, day) if found and pooled.count() > leave else None


def take_spare(variant: Variant) -> Deal | None:
    """For a solo game, which leaves the reserve to races and dailies."""
    return take(variant, leave=jobs.reserve())


def progress(variant: Variant) -> dict[str, object]:
    ready = PooledDeal.objects.filter(variant=variant.id).count()
    done = _jobs_for(variant).filter(status=TaskResultStatus.SUCCESSFUL).order_by("-finished_at")
    tried_since_last_win = [*done.values_list("return_value", flat=True), True].index(True)
    return {"ready": ready, "tried": tried_since_last_win}


def top_up() -> bool:
    """Queue one try for the game that has fewest deals. False if the pool is full."""
    ready = Counter(PooledDeal.objects.values_list("variant", flat=True))
    fewest = min(VARIANTS, key=lambda variant_id: ready[variant_id])
    if is_short := ready[fewest] < settings.POOL_SIZE:
        jobs.try_deal.enqueue(fewest)
    return is_short


def _jobs_for(variant: Variant) -> queue.Jobs:
    return DBTaskResult.objects.filter(
        task_path=jobs.try_deal.module_path, args_kwargs__args__0=variant.id
    )


def _create_deal(found: PooledDeal, day: date | None) -> Deal:
    deal = Deal.objects.create(
        variant=found.variant,
        sealed=True,
        seed=found.seed,
        cards=found.cards,
        effort=found.effort,
        day=day,
    )
    Finding.objects.create(
        deal=deal,
        key=found.keys.split()[0],
        verdict=Verdict.WINNABLE,
        score=deal.rules.card_count,
        moves=found.moves,
        keys=found.keys,
    )
    found.delete()
    return deal
