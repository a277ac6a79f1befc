"""Winnable deals, solved ahead of time."""

from collections import Counter
from datetime import date

from django.conf import settings
from django.db import transaction

from games.engine.variants import VARIANTS, Variant
from games.models import Deal, Finding, PooledDeal
from games.services.solving import jobs, queue
from games.solver.solution import Verdict


def take(variant: Variant, day: date | None = None) -> Deal | None:
    """None if the pool is empty. A worker is then on its way to refill it: ask again."""
    pooled = PooledDeal.objects.filter(variant=variant.id)
    if not pooled.exists():  # Asked outside the transaction, for which SQLite would take its lock.
        if not queue.is_trying_a_deal(variant):
            jobs.try_deal_now(variant)
        if not pooled.exists():  # A task backend may run the job at once.
            return None
    with transaction.atomic():
        found = pooled.select_for_update(skip_locked=True).order_by("pk").first()
        return _deal_out(found, day) if found else None


def progress(variant: Variant) -> dict[str, object]:
    ready = PooledDeal.objects.filter(variant=variant.id).count()
    return {"ready": ready, "tried": queue.deals_tried(variant)}


def top_up() -> bool:
    """Queue one try for the game that has fewest deals. False if the pool is full."""
    stocked = Counter(PooledDeal.objects.values_list("variant", flat=True))
    neediest = min(VARIANTS, key=lambda variant_id: stocked[variant_id])
    if is_short := stocked[neediest] < settings.POOL_SIZE:
        jobs.try_deal.enqueue(neediest)
    return is_short


def _deal_out(found: PooledDeal, day: date | None) -> Deal:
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
