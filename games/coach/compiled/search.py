"""Searches one turn: the moves on the table, up to the next that shows a new card.

The search is best-first. Once the stock is empty it looks for the highest score instead.
"""

from math import log

import numpy as np

from games.coach.compiled import values
from games.coach.compiled.table import MAX_LINE, Line, Table, append_move
from games.coach.compiled.workspace import (
    GROUPS,
    MAX_ENTRIES,
    MAX_NODES,
    MAX_STORED_PILES,
    Workspace,
)
from games.engine.variants import WASTE
from games.solver.compiled.jit import Record, compiled
from games.solver.compiled.moves import carry, find_moves, find_safe_move
from games.solver.compiled.nodes import mix_hash
from games.solver.compiled.piles import PER_KIND, UNKNOWN, put
from games.solver.compiled.rules import NO_CARD

_FINAL_GREED = 0.5  # With the stock gone, this drives the search on towards the end of a line.
_VARIETY = 1.0  # In cards: the penalty for the logarithm of the number of similar nodes.
_STARTING_EFFORT = 12  # Summing the piles takes as long as valuing this many positions.
_MAX_TRIED = 70_000  # This bounds the time of a search, and unlike a clock it is repeatable.
_ENTRIES_PER_NODE = 32
_MAX_LENGTH = MAX_LINE - 312  # The rest has room for a move and for every card to go home.
_PILE_MARGIN = 156  # One move stores fewer piles than this.


@compiled
def search(work: Workspace, table: Table, style: Record) -> int:
    """Return the best entry. Entry 0 makes only the safe moves."""
    progress, entries = work.progress, work.entries
    limit = min(MAX_NODES, style.nodes if table.stock_left else style.final_nodes)
    start(work, table, limit)
    values.set_parent(work, work.nodes[0])
    _try_move(work, style, 0, WASTE, WASTE, 0)
    best = 0
    while progress.waiting and progress.nodes <= limit and entries[best].score < work.card_count:
        first, popped = progress.entries, _pop(work)
        if _requeue_if_similar(work, popped):
            continue
        if not _expand(work, style, popped):
            break
        for index in range(first, progress.entries):
            if table.stock_left:
                is_better = entries[index].merit > entries[best].merit
            else:
                is_better = entries[index].score > entries[best].score
            if is_better:
                best = index
    return best


@compiled
def start(work: Workspace, table: Table, limit: int) -> None:
    """Forget the last search, and make the table node 0."""
    rules, progress, node = work.rules, work.progress, work.nodes[0]
    progress.search += 1
    progress.effort += _STARTING_EFFORT
    progress.nodes, progress.entries, progress.waiting, progress.tried = 1, 0, 0, 0
    progress.piles, progress.mask = rules.kinds * PER_KIND, 1023
    while progress.mask < min(2 * _ENTRIES_PER_NODE * limit, 2 * MAX_ENTRIES - 1):
        progress.mask = 2 * progress.mask + 1
    for number in range(progress.piles):
        work.piles[number].child, work.piles[number].costed_at = 0, UNKNOWN
    values.set_stock(work, table)

    node.hash, node.entry, node.score, node.empty_columns = 0, -1, table.score, 0
    for pile in range(rules.piles):
        number = rules.kind[pile] * PER_KIND + NO_CARD
        for index in range(table.heights[pile]):
            number = put(work, number, table.cards[pile, index])
        node.row[pile] = number
        node.hash += mix_hash(number)
        node.empty_columns += WASTE < pile <= rules.columns and not table.heights[pile]


@compiled
def trace(work: Workspace, index: int, line: Line) -> None:
    """Write the moves that lead to an entry of the last search."""
    count = line.length = 0
    while index >= 0:
        work.path[count], count = index, count + 1
        index = work.nodes[work.entries[index].parent].entry
    for step in range(count - 1, -1, -1):
        entry = work.entries[work.path[step]]
        move = entry.move
        _play(
            work, work.nodes[entry.parent], work.child, move.source, move.target, move.count, line
        )


@compiled
def _expand(work: Workspace, style: Record, index: int) -> bool:
    """Make an entry a node, and try its moves. Returns False at a limit of memory or time."""
    progress, entry = work.progress, work.entries[index]
    if entry.length > _MAX_LENGTH:
        return True
    number, move = progress.nodes, entry.move
    node = work.nodes[number]
    work.child_line.length = 0
    _play(
        work, work.nodes[entry.parent], node, move.source, move.target, move.count, work.child_line
    )
    node.entry = index
    progress.nodes += 1
    values.set_parent(work, node)
    for found in range(find_moves(work, node.row, node.empty_columns > 0)):
        is_full = 2 * progress.entries >= progress.mask
        is_full |= progress.piles > MAX_STORED_PILES - _PILE_MARGIN
        if is_full or progress.tried == _MAX_TRIED:
            return False
        move = work.moves[found]
        if not style.oversight or not _is_overlooked(work, style, node, move):
            _try_move(work, style, number, move.source, move.target, move.count)
    return True


@compiled
def _set_groups(work: Workspace, node: Record, entry: Record) -> None:
    buried = home = np.uint64(0)
    for pile in range(1, work.rules.columns + 1):
        buried += mix_hash(work.piles[node.row[pile]].under_run)
    for pile in range(work.rules.columns + 1, work.rules.piles):
        home += mix_hash(node.row[pile])
    for kind, bits in enumerate((np.uint64(node.row[WASTE]), home, buried)):
        entry.groups[kind] = bits % np.uint64(GROUPS)


@compiled
def _requeue_if_similar(work: Workspace, index: int) -> bool:
    """Without a penalty, the search would spend its nodes on rearranging the same runs."""
    entry, crowding = work.entries[index], 1.0
    for kind in range(3):
        group = work.similar[entry.groups[kind], kind]
        if group.search != work.progress.search:
            group.search, group.nodes = work.progress.search, 1
        crowding *= group.nodes
    priority = entry.merit - _VARIETY * log(crowding)
    if priority < entry.priority - _VARIETY / 4:
        entry.priority = priority
        _push(work, index)
        return True
    for kind in range(3):
        work.similar[entry.groups[kind], kind].nodes += 1
    return False


@compiled
def _is_overlooked(work: Workspace, style: Record, node: Record, move: Record) -> bool:
    """A weak player misses the same move all through a turn, but seldom one that scores."""
    card, onto = work.piles[node.row[move.source]].top, work.piles[node.row[move.target]].top
    bits = mix_hash(((style.seed * 256 + work.stock_left) * 64 + card) * 64 + onto)
    is_obvious = move.target > work.rules.columns
    chance = style.oversight * (
        0 if is_obvious and not work.stock_left else 0.2 if is_obvious else 1
    )
    return bool(bits >> np.uint64(48) < chance * (1 << 16))


@compiled
def _try_move(
    work: Workspace, style: Record, parent: int, source: int, target: int, count: int
) -> None:
    """Value the position after a move, and queue it, unless the search has met it before."""
    progress, node, child = work.progress, work.nodes[parent], work.child
    progress.tried += 1
    work.child_line.length = 0
    _play(work, node, child, source, target, count, work.child_line)
    slot = np.int64(child.hash >> np.uint64(32)) & progress.mask
    while work.seen[slot].search == progress.search:
        if work.seen[slot].hash == child.hash:
            return
        slot = slot + 1 & progress.mask
    work.seen[slot].search, work.seen[slot].hash = progress.search, child.hash

    entry = work.entries[progress.entries]
    entry.move.source, entry.move.target, entry.move.count = source, target, count
    entry.parent, entry.score = parent, child.score
    entry.value = values.value_of(work, node, child)
    moves = work.child_line.length
    if count > 1 and not work.rules.lifts_runs:
        moves += 2 * (count - 1)  # Single moves carry a run in about two for each card.
    bonus = style.greed * (child.score - node.score + (count > 0 and source == WASTE))
    bonus += style.thrift * (2 / (2 + node.empty_columns) - 2 / (2 + child.empty_columns))
    if not work.stock_left:
        bonus += _FINAL_GREED * (child.score - node.score)
    entry.length, entry.merit = moves, entry.value + bonus - style.move_cost * moves
    if parent:
        before = work.entries[node.entry]
        entry.length += before.length
        entry.merit += before.merit - before.value
    entry.priority = entry.merit
    _set_groups(work, child, entry)
    _push(work, progress.entries)
    progress.entries += 1


@compiled
def _play(
    work: Workspace, old: Record, new: Record, source: int, target: int, count: int, line: Line
) -> None:
    """Make a move, if `count` is not 0, and then every safe move. They are appended to `line`."""
    row, piles, columns = new.row, work.piles, work.rules.columns
    new.hash, new.score, new.empty_columns = old.hash, old.score, old.empty_columns
    for pile in range(work.rules.piles):
        row[pile] = old.row[pile]
    while True:
        if count:
            left, grown = carry(work, row[source], row[target], count)
            new.hash += mix_hash(left) + mix_hash(grown)
            new.hash -= mix_hash(row[source]) + mix_hash(row[target])
            new.score += target > columns
            new.empty_columns += source != WASTE and piles[left].top == NO_CARD
            new.empty_columns -= target <= columns and piles[row[target]].top == NO_CARD
            row[source], row[target] = left, grown
            append_move(line, source, target, count)
        (source, target), count = find_safe_move(work, row), 1
        if not target:
            return


@compiled
def _push(work: Workspace, index: int) -> None:
    heap, entries = work.heap, work.entries
    work.progress.waiting += 1
    slot = work.progress.waiting
    while slot > 1 and entries[heap[slot // 2]].priority < entries[index].priority:
        heap[slot], slot = heap[slot // 2], slot // 2
    heap[slot] = index


@compiled
def _pop(work: Workspace) -> int:
    heap, entries = work.heap, work.entries
    best, last, slot = heap[1], heap[work.progress.waiting], 1
    work.progress.waiting -= 1
    while 2 * slot <= work.progress.waiting:
        child = 2 * slot
        if child < work.progress.waiting:
            child += entries[heap[child + 1]].priority > entries[heap[child]].priority
        if entries[heap[child]].priority <= entries[last].priority:
            break
        heap[slot], slot = heap[child], child
    heap[slot] = last
    return int(best)
