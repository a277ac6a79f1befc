"""The job that searches one position. It may be run twice, so it stores its result in one step."""

from datetime import timedelta
from functools import reduce
from typing import Any, TypeAlias

from django_tasks import task

from games.common import context
from games.engine import moves
from games.engine.position import Position
from games.models import Deal, Finding
from games.solver.solution import Guide
from games.workers import lines, queue, solving

Packed: TypeAlias = list[Any]  # A position as JSON, without its secrets.

ABANDONED_AFTER = timedelta(seconds=20)  # Nobody waits this long, so the search is dropped.
_DUE_SECONDS = 8  # The searches in the queue share this time, so that a crowd is served too.
_LEAST_SECONDS = 0.05


def pack(position: Position) -> Packed:
    known = [position.redeals, " ".join(position.stock)] if position.redeals else []
    return [position.drawn, [" ".join(cards) for cards in position.piles], *known]


@task(priority=queue.URGENT)
def search(finding_id: int, at: Packed, seconds: float, guide: tuple[int, Packed] | None) -> None:
    """`guide` is a winning finding, and the position at which the player left its line."""
    pending = Finding.objects.filter(pk=finding_id, verdict="")
    if (finding := pending.select_related("deal").first()) is None:
        return
    age = context.now() - finding.created_at
    if age > ABANDONED_AFTER:
        pending.delete()
        return
    share = (_DUE_SECONDS - age.total_seconds()) / (waiting_searches().count() + 1)
    position, seconds = _unpack(finding.deal, at), min(seconds, max(share, _LEAST_SECONDS))
    found = solving.solve(position, seconds, _guide(finding.deal, *guide) if guide else None)
    score = reduce(moves.make, found.moves, position).score
    pending.update(verdict=found.verdict, score=score, **lines.stored(position, found.moves))


def waiting_searches() -> queue.Jobs:
    return queue.waiting().filter(task_path=search.module_path)


def _guide(deal: Deal, finding_id: int, at: Packed) -> Guide | None:
    win, position = Finding.objects.filter(pk=finding_id).first(), _unpack(deal, at)
    return Guide(position, tuple(lines.follow(win, position))) if win else None


def _unpack(deal: Deal, packed: Packed) -> Position:
    drawn, piles, *known = packed
    position = deal.opening()._replace(drawn=drawn, piles=tuple(tuple(p.split()) for p in piles))
    return position._replace(redeals=known[0], stock=tuple(known[1].split())) if known else position
