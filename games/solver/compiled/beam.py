"""The hot loop: a beam search that makes one pass through the stock.

At each depth a best-first search keeps up to `width` nodes, and their draws start the next depth.
A pass that never had to leave a move untried is a complete search, so it can prove a loss.
"""

import numpy as np

from games.engine.variants import WASTE
from games.solver.compiled.costs import empty_column_cost
from games.solver.compiled.frontier import (
    LIKENESSES,
    UNEVALUATED,
    bucket,
    clear,
    enqueue,
    pop,
    push,
)
from games.solver.compiled.jit import Array, Record, compiled, entry_point
from games.solver.compiled.nodes import (
    copy_node,
    cost_of,
    cost_of_row,
    count_of,
    hash_pile,
    make_move_and_safe_moves,
    mix_hash,
)
from games.solver.compiled.piles import put
from games.solver.compiled.rules import NO_CARD
from games.solver.compiled.successors import push_draw, push_moves
from games.solver.compiled.workspace import Workspace

PAUSED, WON, LOST, GAVE_UP = range(4)

_MARGIN = 50_000  # One iteration cannot use this many piles or history entries.
_SLACK = 8  # A penalised node is requeued only if it exceeds the lowest cost by more than this.
_LOG = np.log2(np.arange(1, 4097)).astype(np.float32)


@entry_point
def advance(work_array: Array, iterations: int) -> int:
    """Continue the search for at most this many iterations, and return its status."""
    work = work_array[0]  # Passing an array of one takes a microsecond, and a record 10 ms.
    progress, frontier = work.progress, work.frontier
    if not progress.started:
        _start(work)
    for _ in range(iterations):
        if min(len(work.piles) - progress.piles, len(work.history) - progress.history) < _MARGIN:
            return GAVE_UP
        if progress.undrawn < progress.undrawn_end:
            push_draw(work, progress.undrawn)
            progress.undrawn += 1
        elif frontier.waiting and progress.kept < progress.limit:
            if _expand_cheapest(work):
                return WON
        elif progress.kept and progress.depth < work.problem.last_depth:
            progress.undrawn, progress.undrawn_end = progress.first, progress.first + progress.kept
            _begin_depth(work, progress.depth + 1)
        else:
            return GAVE_UP if frontier.lost or frontier.waiting else LOST
    return PAUSED


@compiled
def _start(work: Workspace) -> None:
    problem, progress, piles = work.problem, work.progress, work.piles
    progress.started, progress.best_score = 1, problem.score
    for step in range(problem.new_pile_count):
        put(work, problem.new_piles[step, 0], problem.new_piles[step, 1])
    _begin_depth(work, problem.depth)
    work.frontier.lost = 0
    # The cost of a waste depends on the waste under it, so they are computed in order.
    cost_of(work, NO_CARD)
    for number in range(progress.piles):
        if piles[number].kind == WASTE:
            cost_of(work, number)

    index = 2 * work.last_width
    node, row = work.nodes[index], work.nodes[index].row
    node.hash = node.slot_hash = node.foundations_hash = node.under_runs_hash = 0
    node.empty_columns = node.waste_cards = 0
    for pile in range(work.rules.piles):
        row[pile] = problem.rows[0, pile]
        hash_pile(work, node, row[pile], 1)
    waste = piles[row[WASTE]]
    while waste.top != NO_CARD:
        node.waste_cards += count_of(waste.top)
        waste = piles[waste.rest]
    node.cost, node.score, node.history = cost_of_row(work, row), problem.score, 0
    if not work.prune or piles[row[WASTE]].exit_depth >= problem.depth:
        push(work.frontier, 0, index, WASTE, WASTE, 0)


@compiled
def _begin_depth(work: Workspace, depth: int) -> None:
    progress, problem, half = work.progress, work.problem, work.last_width
    progress.depth, progress.first, progress.kept = depth, depth % 2 * half, 0
    progress.limit = work.width if depth < problem.last_depth else half
    size = 2
    while size < 2 * progress.limit:
        size *= 2
    progress.mask = size - 1
    for slot in range(size):
        work.seen[slot] = 0
        for feature in range(LIKENESSES):
            work.similar[slot, feature] = 0
    clear(work.frontier)

    end = problem.guide_starts[depth + 1]
    for index in range(problem.guide_starts[depth], end):
        work.guide_hashes[index] = 0
        for pile in range(work.rules.piles):
            number = problem.rows[index, pile]
            work.guide_hashes[index] += mix_hash(number)
            work.guide_depth[number] = 2 * depth + (index == end - 1)


@compiled
def _expand_cheapest(work: Workspace) -> bool:
    """Make the cheapest move in the frontier, and keep its node if new. Returns True for a win."""
    progress, popped = work.progress, pop(work.frontier)
    entry, index = work.frontier.entries[popped], progress.first + progress.kept
    if entry.cost != UNEVALUATED and _requeue_if_similar(work, popped):
        return False
    node = work.nodes[index]
    copy_node(work, work.nodes[entry.parent], node)
    history_end = make_move_and_safe_moves(work, node, entry.source, entry.target, entry.count)
    slot = _find_slot(work.seen, progress.mask, node)
    if work.seen[slot]:
        return False
    if _has_won(work, node):
        return True
    if entry.cost == UNEVALUATED:
        mask = np.uint64(progress.mask)
        entry.cost = node.cost + empty_column_cost(node.empty_columns, work.weights[progress.depth])
        entry.similar[0] = mix_hash(node.row[WASTE]) & mask
        entry.similar[1] = node.foundations_hash & mask
        entry.similar[2] = node.under_runs_hash & mask
        entry.similar[3] = mix_hash(node.waste_cards) & mask
        if _requeue_if_similar(work, popped):
            return False

    for feature in range(LIKENESSES):
        group = entry.similar[feature]
        work.similar[group, feature] = min(work.similar[group, feature] + 1, len(_LOG) - 1)
    work.seen[slot] = node.hash | np.uint64(1)
    progress.history = history_end
    progress.kept += 1
    progress.effort += 1
    if node.score > progress.best_score:
        progress.best_score, progress.best_history = node.score, node.history
    push_moves(work, index)
    return False


@compiled
def _requeue_if_similar(work: Workspace, popped: int) -> bool:
    """To keep the search varied, a node is penalised when similar ones have already been kept."""
    entry, weights = work.frontier.entries[popped], work.weights[work.progress.depth]
    cost = entry.cost + int(
        weights.same_waste * _LOG[work.similar[entry.similar[0], 0]]
        + weights.same_foundations * _LOG[work.similar[entry.similar[1], 1]]
        + weights.same_under_runs * _LOG[work.similar[entry.similar[2], 2]]
        + weights.same_waste_cards * _LOG[work.similar[entry.similar[3], 3]]
    )
    if bucket(cost) <= work.frontier.lowest + _SLACK:
        return False
    enqueue(work.frontier, cost, popped)
    return True


@compiled
def _find_slot(seen: Array, mask: int, node: Record) -> int:
    """Return the slot that holds this node's hash, or else the free slot where it belongs."""
    slot = int(np.int64(node.slot_hash)) & mask
    while seen[slot] and seen[slot] != node.hash | np.uint64(1):
        slot = slot + 1 & mask
    return slot


@compiled
def _has_won(work: Workspace, node: Record) -> bool:
    progress, starts = work.progress, work.problem.guide_starts
    has_won = node.score == work.problem.card_count
    for index in range(starts[progress.depth], starts[progress.depth + 1]):
        has_won |= work.guide_hashes[index] == node.hash
    if has_won:
        progress.best_score, progress.best_history = node.score, node.history
    return bool(has_won)
