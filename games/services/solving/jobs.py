"""What a worker does. A job may be cut off and run again, so each stores its result in one step."""

from typing import Any, TypeAlias

from django_tasks import task

from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.models import Deal, Finding, PooledDeal
from games.services import deals
from games.services.solving import lines
from games.solver.solution import Guide, Solution, Verdict

URGENT = 10  # The priority of a job that someone is waiting for.
DEAL_SECONDS = 0.3  # Another deal is cheaper than a longer search, and a hint may be next in line.

Packed: TypeAlias = list[Any]  # A position as JSON, without its stock.


def pack(position: Position) -> Packed:
    return [position.drawn, [" ".join(cards) for cards in position.piles]]


@task()
def try_deal(variant_id: str) -> bool:
    """Shuffle a deal, and pool it if it can be won."""
    variant = VARIANTS[variant_id]
    seed, cards = deals.sealed_shuffle(variant)
    opening = Position.deal(variant, cards.split())
    found = _solve(opening, DEAL_SECONDS)
    if found.verdict is Verdict.WINNABLE:
        line = lines.stored(opening, found.moves)
        PooledDeal.objects.create(
            variant=variant.id, seed=seed, cards=cards, effort=found.effort, **line
        )
    elif not PooledDeal.objects.filter(variant=variant.id).exists():
        try_deal_now(variant)
    return found.verdict is Verdict.WINNABLE


def try_deal_now(variant: Variant) -> None:
    try_deal.using(priority=URGENT).enqueue(variant.id)


@task(priority=URGENT)
def search(finding_id: int, at: Packed, seconds: float, guide: tuple[int, Packed] | None) -> None:
    """`guide` is a winning finding, and the position at which the player left its line."""
    pending = Finding.objects.filter(pk=finding_id, verdict="")
    if (finding := pending.select_related("deal").first()) is None:
        return
    position = _unpack(finding.deal, at)
    found = _solve(position, seconds, _guide(finding.deal, *guide) if guide else None)
    score = position.score + sum("-f" in move for move in found.moves)
    pending.update(verdict=found.verdict, score=score, **lines.stored(position, found.moves))


def _guide(deal: Deal, finding_id: int, at: Packed) -> Guide | None:
    win, position = Finding.objects.filter(pk=finding_id).first(), _unpack(deal, at)
    return Guide(position, tuple(lines.follow(win, position))) if win else None


def _unpack(deal: Deal, packed: Packed) -> Position:
    drawn, piles = packed
    return deal.opening()._replace(drawn=drawn, piles=tuple(tuple(p.split()) for p in piles))


def _solve(position: Position, seconds: float, guide: Guide | None = None) -> Solution:
    from games.solver.solve import solve  # Not at the top: a web process must not load Numba.

    return solve(position, seconds, guide)
