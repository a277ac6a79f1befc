"""Making moves on a node, and keeping its cost and its hashes up to date."""

import numpy as np

from games.engine.variants import WASTE
from games.solver.compiled.costs import column_cost, waste_cost
from games.solver.compiled.jit import Array, Record, compiled
from games.solver.compiled.piles import put
from games.solver.compiled.rules import NEVER, NO_CARD
from games.solver.compiled.workspace import Workspace

_BASE_COST = 500  # Some features are rewards, and the frontier has no place below 0.


@compiled
def scramble(number: int) -> np.uint64:
    bits = np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@compiled
def appraise(space: Workspace, number: int) -> None:
    pile, depth, cost = space.piles[number], space.progress.depth, 0.0
    if pile.kind == WASTE:
        cost = waste_cost(space, pile)
    elif pile.kind < space.rules.first_foundation_kind:
        cost = column_cost(space, pile)
    if space.aim:
        familiar = space.familiar[number] if number < len(space.familiar) else -2
        cost += space.aim * min(2, 2 * depth + 1 - familiar)
    pile.cost, pile.costed_at = int(cost), depth


@compiled
def cost_of(space: Workspace, number: int) -> int:
    if space.piles[number].costed_at != space.progress.depth:
        appraise(space, number)
    return int(space.piles[number].cost)


@compiled
def cost_of_row(space: Workspace, row: Array) -> int:
    cost = _BASE_COST
    for pile in range(space.rules.piles if space.aim else space.rules.columns + 1):
        cost += cost_of(space, row[pile])
    return cost


@compiled
def count_pile(space: Workspace, node: Record, number: int, sign: int) -> None:
    """Add a pile to a node's hashes, or with a sign of -1 take it out."""
    pile, bits, factor = space.piles[number], scramble(number), np.uint64(sign)
    node.fingerprint += factor * bits
    node.address += factor * (bits * bits >> np.uint64(32))
    if pile.kind >= space.rules.first_foundation_kind:
        node.foundations += factor * bits
    elif pile.kind != WASTE:
        node.floors += factor * scramble(pile.floor)
        node.empty_columns += sign * (pile.top == NO_CARD)


@compiled
def copy_node(space: Workspace, old: Record, new: Record) -> None:
    # Numba would copy a whole record byte by byte.
    new.fingerprint, new.address = old.fingerprint, old.address
    new.foundations, new.floors, new.cost = old.foundations, old.floors, old.cost
    new.trail, new.score, new.empty_columns = old.trail, old.score, old.empty_columns
    for pile in range(space.rules.piles):
        new.row[pile] = old.row[pile]


@compiled
def carry(space: Workspace, source: int, target: int, count: int) -> tuple[int, int]:
    """What two piles become when the top `count` cards of one go to the other."""
    for index in range(count):
        space.counts[index] = space.piles[source].top
        source = space.piles[source].rest
    for index in range(count - 1, -1, -1):
        target = put(space, target, space.counts[index])
    return source, target


@compiled
def after_draw(space: Workspace, waste: int) -> int:
    card = space.problem.stock[space.progress.depth - 1]
    return put(space, waste, card)


@compiled
def _replace(space: Workspace, node: Record, pile: int, number: int) -> None:
    count_pile(space, node, node.row[pile], -1)
    count_pile(space, node, number, 1)
    node.cost += cost_of(space, number) - cost_of(space, node.row[pile])
    node.row[pile] = number


@compiled
def make_move_and_safe_moves(
    space: Workspace, node: Record, source: int, target: int, count: int
) -> int:
    """The moves are written past the end of the trail. Returns the end that would keep them."""
    end = space.progress.trail
    if not count and space.progress.depth > space.problem.depth:  # A draw, and not the start.
        _replace(space, node, WASTE, after_draw(space, node.row[WASTE]))
        node.cost = cost_of_row(space, node.row)
    while True:
        if count:
            left, grown = carry(space, node.row[source], node.row[target], count)
            _replace(space, node, source, left)
            _replace(space, node, target, grown)
            node.score += target > space.rules.columns
        step = space.trail[end]
        step.before, step.source, step.target, step.count = node.trail, source, target, count
        node.trail, end = end, end + 1
        (source, target), count = _find_safe_move(space, node.row), 1
        if not target:
            return int(end)


@compiled
def wanted_by(space: Workspace, row: Array, first: int, end: int) -> int:
    """The cards that any of these piles takes."""
    wanted = 0
    for index in range(first, end):
        pile = space.piles[row[index]]
        wanted |= space.rules.takes[pile.kind, pile.top]
    return wanted


@compiled
def _find_safe_move(space: Workspace, row: Array) -> tuple[int, int]:
    """The source and target of a foundation move that can spoil nothing. Target 0 for none."""
    rules, piles, first = space.rules, space.piles, space.rules.columns + 1
    wanted = wanted_by(space, row, first, space.rules.piles)
    for source in range(first):
        card = piles[row[source]].top
        if not wanted >> card & 1 or rules.safe_after[card] == NEVER:
            continue
        before, home, target = rules.safe_after[card], 0, 0
        for index in range(space.rules.piles - 1, first - 1, -1):
            top = piles[row[index]].top
            home += rules.holds[top] >> before & 1
            if top == before:
                target = index
        if before == NO_CARD or home == (rules.piles - first) // 4:
            return source, target
    return 0, 0
