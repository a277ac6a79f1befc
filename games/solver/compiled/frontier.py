"""The frontier is a bucket queue of untried moves, with one linked list for each cost."""

from typing import TypeAlias

import numpy as np

from games.solver.compiled.jit import Record, compiled, struct

UNEVALUATED = -(1 << 30)
LIKENESSES = 4  # The ways in which two nodes can be similar.
_BUCKETS = 1 << 15
_MAX_ENTRIES = 2_500_000
_ENTRY = struct(
    next=np.int32,
    parent=np.int32,  # The node from which the move is made.
    source=np.int8,
    target=np.int8,
    count=np.int8,  # The number of cards moved, or 0 for a draw.
    # These are set when the move is first made: its node's cost, and its slots in `similar`.
    cost=np.int32,
    similar=(np.int32, LIKENESSES),
)

Frontier: TypeAlias = Record
FRONTIER = struct(
    used=np.int64,
    waiting=np.int64,
    lost=np.int64,  # Entries dropped without being tried.
    lowest=np.int64,
    highest=np.int64,
    heads=(np.int32, _BUCKETS),  # [cost]: the newest entry with this cost. Entry 0 stands for none.
    entries=(_ENTRY, _MAX_ENTRIES + 1),
)


@compiled
def clear(frontier: Frontier) -> None:
    for cost in range(frontier.lowest, frontier.highest + 1):
        frontier.heads[cost] = 0
    frontier.lost += frontier.waiting
    frontier.used = frontier.waiting = frontier.highest = 0
    frontier.lowest = _BUCKETS - 1


@compiled
def push(frontier: Frontier, cost: int, parent: int, source: int, target: int, count: int) -> None:
    if frontier.used == _MAX_ENTRIES:
        frontier.lost += 1
        return
    frontier.used += 1
    entry = frontier.entries[frontier.used]
    entry.parent, entry.source, entry.target, entry.count = parent, source, target, count
    entry.cost = UNEVALUATED
    enqueue(frontier, cost, frontier.used)


@compiled
def enqueue(frontier: Frontier, cost: int, index: int) -> None:
    cost = bucket(cost)
    frontier.entries[index].next = frontier.heads[cost]
    frontier.heads[cost] = index
    frontier.waiting += 1
    frontier.lowest, frontier.highest = min(frontier.lowest, cost), max(frontier.highest, cost)


@compiled
def bucket(cost: int) -> int:
    return max(0, min(cost, _BUCKETS - 1))


@compiled
def pop(frontier: Frontier) -> int:
    """Remove the cheapest entry, of which there must be one. `frontier.lowest` is then its cost."""
    cost = frontier.lowest
    while not frontier.heads[cost]:
        cost += 1
    index = frontier.heads[cost]
    frontier.heads[cost] = frontier.entries[index].next
    frontier.lowest = cost
    frontier.waiting -= 1
    return int(index)
