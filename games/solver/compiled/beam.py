"""One pass through the stock: the hot loop.

At each depth a best-first search keeps up to `width` nodes, and their draws start the next depth.
A sweep that never had to leave a move untried is a complete search.
"""

import numpy as np

from games.engine.variants import WASTE
from games.solver.compiled.costs import space_cost
from games.solver.compiled.frontier import UNMADE, bucket, clear, enqueue, offer, take
from games.solver.compiled.jit import Array, Record, compiled, entry_point
from games.solver.compiled.nodes import (
    copy_node,
    cost_of,
    cost_of_row,
    count_pile,
    make_move_and_safe_moves,
    scramble,
)
from games.solver.compiled.piles import put
from games.solver.compiled.rules import NO_CARD
from games.solver.compiled.successors import offer_draw, offer_moves
from games.solver.compiled.workspace import Workspace

PAUSED, WON, LOST, GAVE_UP = range(4)

_MARGIN = 50_000  # More piles, and more trail, than one turn of the loop can use.
_SLACK = 8  # A crowded node is put back only if it costs this much more than its turn.
_LOG = np.log2(np.arange(1, 4097)).astype(np.float32)


@entry_point
def advance(holder: Array, turns: int) -> int:
    """Go on with the sweep for a while, and say how it stands."""
    space = holder[0]  # Python hands over an array of one in a microsecond, a record in 10 ms.
    progress, frontier = space.progress, space.frontier
    if not progress.started:
        _start(space)
    for _ in range(turns):
        if progress.piles + _MARGIN > len(space.piles) or progress.trail + _MARGIN > len(
            space.trail
        ):
            return GAVE_UP
        if progress.undrawn < progress.undrawn_end:
            offer_draw(space, progress.undrawn)
            progress.undrawn += 1
        elif frontier.waiting and progress.kept < progress.limit:
            if _try_cheapest(space):
                return WON
        elif progress.kept and progress.depth < space.problem.last_depth:
            progress.undrawn, progress.undrawn_end = progress.first, progress.first + progress.kept
            _open_depth(space, progress.depth + 1)
        else:
            return GAVE_UP if frontier.lost or frontier.waiting else LOST
    return PAUSED


@compiled
def _start(space: Workspace) -> None:
    problem, progress, piles = space.problem, space.progress, space.piles
    progress.started, progress.best_score = 1, problem.score
    for step in range(problem.recipe_size):
        put(space, problem.recipe[step, 0], problem.recipe[step, 1])
    _open_depth(space, problem.depth)
    space.frontier.lost = 0
    # A waste is appraised after the one under it.
    cost_of(space, NO_CARD)
    for number in range(progress.piles):
        if piles[number].kind == WASTE:
            cost_of(space, number)

    index = 2 * space.last_width
    node, row = space.nodes[index], space.nodes[index].row
    node.fingerprint = node.address = node.foundations = node.floors = node.empty_columns = 0
    for pile in range(space.rules.piles):
        row[pile] = problem.rows[0, pile]
        count_pile(space, node, row[pile], 1)
    node.cost, node.score, node.trail = cost_of_row(space, row), problem.score, 0
    if not space.prune or piles[row[WASTE]].deadline >= problem.depth:
        offer(space.frontier, 0, index, WASTE, WASTE, 0)


@compiled
def _open_depth(space: Workspace, depth: int) -> None:
    progress, problem, room = space.progress, space.problem, space.last_width
    progress.depth, progress.first, progress.kept = depth, depth % 2 * room, 0
    progress.limit = space.width if depth < problem.last_depth else room
    size = 2
    while size < 2 * progress.limit:
        size *= 2
    progress.mask = size - 1
    for slot in range(size):
        space.seen[slot] = 0
        space.crowds[slot, 0] = space.crowds[slot, 1] = space.crowds[slot, 2] = 0
    clear(space.frontier)

    end = problem.guide_starts[depth + 1]
    for index in range(problem.guide_starts[depth], end):
        space.guide_prints[index] = 0
        for pile in range(space.rules.piles):
            number = problem.rows[index, pile]
            space.guide_prints[index] += scramble(number)
            space.familiar[number] = 2 * depth + (index == end - 1)


@compiled
def _try_cheapest(space: Workspace) -> bool:
    """Make the cheapest move on offer, and keep its node if that is new. True for a win."""
    progress, taken = space.progress, take(space.frontier)
    entry, index = space.frontier.entries[taken], progress.first + progress.kept
    if entry.cost != UNMADE and _put_back_if_crowded(space, taken):
        return False
    node = space.nodes[index]
    copy_node(space, space.nodes[entry.parent], node)
    trail_end = make_move_and_safe_moves(space, node, entry.source, entry.target, entry.count)
    slot = _find_slot(space.seen, progress.mask, node)
    if space.seen[slot]:
        return False
    if _has_won(space, node):
        return True
    if entry.cost == UNMADE:
        mask = np.uint64(progress.mask)
        entry.cost = node.cost + space_cost(node.empty_columns, space.weights[progress.depth])
        entry.crowds[0] = scramble(node.row[WASTE]) & mask
        entry.crowds[1], entry.crowds[2] = node.foundations & mask, node.floors & mask
        if _put_back_if_crowded(space, taken):
            return False

    for trait in range(3):
        crowd = entry.crowds[trait]
        space.crowds[crowd, trait] = min(space.crowds[crowd, trait] + 1, len(_LOG) - 1)
    space.seen[slot] = node.fingerprint | np.uint64(1)
    progress.trail = trail_end
    progress.kept += 1
    progress.effort += 1
    if node.score > progress.best_score:
        progress.best_score, progress.best_trail = node.score, node.trail
    offer_moves(space, index)
    return False


@compiled
def _put_back_if_crowded(space: Workspace, taken: int) -> bool:
    """A node costs more for each kept one that is like it, or a sweep would follow one idea."""
    entry, weights = space.frontier.entries[taken], space.weights[space.progress.depth]
    cost = entry.cost + int(
        weights.same_waste * _LOG[space.crowds[entry.crowds[0], 0]]
        + weights.same_foundations * _LOG[space.crowds[entry.crowds[1], 1]]
        + weights.same_floors * _LOG[space.crowds[entry.crowds[2], 2]]
    )
    if bucket(cost) <= space.frontier.lowest + _SLACK:
        return False
    enqueue(space.frontier, cost, taken)
    return True


@compiled
def _find_slot(seen: Array, mask: int, node: Record) -> int:
    """The slot that has this node's fingerprint, or else the free one where it belongs."""
    slot = int(np.int64(node.address)) & mask
    while seen[slot] and seen[slot] != node.fingerprint | np.uint64(1):
        slot = slot + 1 & mask
    return slot


@compiled
def _has_won(space: Workspace, node: Record) -> bool:
    progress, starts = space.progress, space.problem.guide_starts
    has_won = node.score == space.problem.card_count
    for index in range(starts[progress.depth], starts[progress.depth + 1]):
        has_won |= space.guide_prints[index] == node.fingerprint
    if has_won:
        progress.best_score, progress.best_trail = node.score, node.trail
    return bool(has_won)
