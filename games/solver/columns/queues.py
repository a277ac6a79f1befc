"""A priority queue of moves, with a bucket for each cost."""

from typing import TypeAlias

import numpy as np

from games.solver.compiled.jit import Record, inlined, struct

CAPACITY = 2_000_000
_BUCKETS = 1 << 16

Entry: TypeAlias = Record
ENTRY = struct(
    hash=np.int64,  # Of the position after the move, as is the group.
    parent=np.int32,
    next=np.int32,  # In its bucket. Entry 0 is never used, and ends a list.
    move=np.int16,
    group=np.int16,
    delays=np.int16,  # How often `costs.crowding` has been added to its cost.
)

Queue: TypeAlias = Record
QUEUE = struct(
    used=np.int64,
    waiting=np.int64,
    lowest=np.int64,  # No bucket outside these two holds an entry.
    highest=np.int64,
    heads=(np.int32, _BUCKETS),
    entries=(ENTRY, CAPACITY + 1),
)


@inlined
def clear(queue: Queue) -> None:
    for cost in range(queue.lowest, queue.highest + 1):
        queue.heads[cost] = 0
    queue.used = queue.waiting = queue.highest = 0
    queue.lowest = _BUCKETS


@inlined
def push(queue: Queue, index: int, cost: int) -> None:
    cost = max(0, min(cost, _BUCKETS - 1))
    queue.entries[index].next, queue.heads[cost] = queue.heads[cost], index
    queue.lowest, queue.highest = min(queue.lowest, cost), max(queue.highest, cost)
    queue.waiting += 1


@inlined
def pop(queue: Queue) -> int:
    """The index of the cheapest entry. Its cost is then `queue.lowest`."""
    while not queue.heads[queue.lowest]:
        queue.lowest += 1
    index: int = queue.heads[queue.lowest]
    queue.heads[queue.lowest] = queue.entries[index].next
    queue.waiting -= 1
    return index
