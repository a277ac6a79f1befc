"""Winnable deals, solved ahead of time."""

import random
from collections import Counter
from datetime import date

from django.conf import settings
from django.db import transaction
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from games.deals import jobs
from games.deals.graded_list import efforts
from games.engine.difficulty import GRADES
from games.engine.variants import VARIANTS, Variant
from games.models import Deal, Finding, PooledDeal
from games.solver.solution import Verdict
from games.workers import coaching, queue

_OPEN = (TaskResultStatus.READY, TaskResultStatus.RUNNING)
_SHARE_OF_A_GRADE = 6  # The pool has at least one deal of each grade for every six that it holds.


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
    return take(variant, leave=jobs.reserve(variant))


def take_graded(variant: Variant, grade: str) -> Deal | None:
    """None if there is no spare one."""
    pooled = PooledDeal.objects.filter(variant=variant.id)
    if not pooled.filter(grade=grade).exists():
        return None
    with transaction.atomic():
        found = (
            pooled.filter(grade=grade).select_for_update(skip_locked=True).order_by("pk").first()
        )
        return (
            _create_deal(found, None) if found and pooled.count() > jobs.reserve(variant) else None
        )


def progress(variant: Variant) -> dict[str, object]:
    ready = PooledDeal.objects.filter(variant=variant.id).count()
    done = _jobs_for(variant).filter(status=TaskResultStatus.SUCCESSFUL).order_by("-finished_at")
    tried_since_last_win = [*done.values_list("return_value", flat=True), True].index(True)
    return {"ready": ready, "tried": tried_since_last_win}


def top_up() -> bool:
    """Queue one job for what the pool lacks most. False if it lacks nothing."""
    wanted = [variant for variant in VARIANTS.values() if _is_wanted(variant)]
    ready = [variant for variant in coaching.ready_variants() if variant in wanted]
    return _top_up_any(wanted) or _top_up_grades(ready)


def _is_wanted(variant: Variant) -> bool:
    return variant.prefills_pool or any(
        model.objects.filter(variant=variant.id).exists() for model in (PooledDeal, Deal)
    )


def _top_up_any(variants: list[Variant]) -> bool:
    ready = Counter(PooledDeal.objects.values_list("variant", flat=True))
    short = [variant for variant in variants if ready[variant.id] < settings.POOL_SIZE]
    if prefilled := [variant.id for variant in short if variant.prefills_pool]:
        jobs.try_deal.enqueue(min(prefilled, key=ready.__getitem__))
    elif short:  # By chance, so that a game whose wins are rare does not hold up the rest.
        jobs.try_deal.enqueue(random.choice(short).id)
    return bool(short)


def _top_up_grades(variants: list[Variant]) -> bool:
    pooled = PooledDeal.objects.filter(variant__in=[variant.id for variant in variants])
    if ungraded := pooled.filter(grade="").values_list("pk", flat=True).first():
        jobs.grade_pooled_deal.enqueue(ungraded)
        return True
    ready, wanted = Counter(pooled.values_list("variant", "grade")), settings.POOL_SIZE
    # A game that ships no deal of a grade may have next to none, and the search would never end.
    kinds = [(each.id, grade) for each in variants for grade in GRADES if efforts(each, grade)]
    if short := [kind for kind in kinds if ready[kind] < wanted // _SHARE_OF_A_GRADE]:
        jobs.try_graded_deal.enqueue(*random.choice(short))  # By chance, for the same reason.
    return bool(short)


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
        grade=found.grade,
        day=day,
    )
    Finding.objects.create(
        deal=deal,
        key=found.keys.split()[0],
        verdict=Verdict.WINNABLE,
        score=deal.rules.goal,
        moves=found.moves,
        keys=found.keys,
    )
    found.delete()
    return deal
