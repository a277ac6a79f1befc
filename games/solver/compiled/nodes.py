"""Making moves on a node, and keeping its cost and its hashes up to date."""

import numpy as np

from games.engine.variants import WASTE
from games.solver.compiled.costs import column_cost, waste_cost
from games.solver.compiled.jit import Array, Record, compiled
from games.solver.compiled.moves import carry, find_safe_move
from games.solver.compiled.piles import put
from games.solver.compiled.rules import NO_CARD, STEPS
from games.solver.compiled.workspace import Workspace

COUNT_BITS = 4
_BASE_COST = 500  # Some features lower the cost, and the frontier has no bucket below 0.


@compiled
def mix_hash(number: int) -> np.uint64:
    bits = np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@compiled
def count_of(card: int) -> int:
    """A sum of these says how many cards of each step there are, whatever their order."""
    return 1 << COUNT_BITS * (int(card) % STEPS)


@compiled
def update_cost(work: Workspace, number: int) -> None:
    pile, depth, cost = work.piles[number], work.progress.depth, 0.0
    if pile.kind == WASTE:
        cost = waste_cost(work, pile)
    elif pile.kind < work.rules.first_foundation_kind:
        cost = column_cost(work, pile)
    if work.guide_penalty:
        guide_depth = work.guide_depth[number] if number < len(work.guide_depth) else -2
        cost += work.guide_penalty * min(2, 2 * depth + 1 - guide_depth)
    pile.cost, pile.costed_at = int(cost), depth


@compiled
def cost_of(work: Workspace, number: int) -> int:
    if work.piles[number].costed_at != work.progress.depth:
        update_cost(work, number)
    return int(work.piles[number].cost)


@compiled
def cost_of_row(work: Workspace, row: Array) -> int:
    cost = _BASE_COST
    for pile in range(work.rules.piles if work.guide_penalty else work.rules.columns + 1):
        cost += cost_of(work, row[pile])
    return cost


@compiled
def hash_pile(work: Workspace, node: Record, number: int, sign: int) -> None:
    """Add a pile to a node's hashes, or with a sign of -1 take it out."""
    pile, bits, factor = work.piles[number], mix_hash(number), np.uint64(sign)
    node.hash += factor * bits
    node.slot_hash += factor * (bits * bits >> np.uint64(32))
    if pile.kind >= work.rules.first_foundation_kind:
        node.foundations_hash += factor * bits
    elif pile.kind != WASTE:
        node.under_runs_hash += factor * mix_hash(pile.under_run)
        node.empty_columns += sign * (pile.top == NO_CARD)


@compiled
def copy_node(work: Workspace, old: Record, new: Record) -> None:
    # Numba would copy a whole record byte by byte.
    new.hash, new.slot_hash = old.hash, old.slot_hash
    new.foundations_hash, new.under_runs_hash, new.cost = (
        old.foundations_hash,
        old.under_runs_hash,
        old.cost,
    )
    new.waste_cards = old.waste_cards
    new.history, new.score, new.empty_columns = old.history, old.score, old.empty_columns
    for pile in range(work.rules.piles):
        new.row[pile] = old.row[pile]


@compiled
def after_draw(work: Workspace, waste: int) -> int:
    card = work.problem.stock[work.progress.depth - 1]
    return put(work, waste, card)


@compiled
def _replace(work: Workspace, node: Record, pile: int, number: int) -> None:
    hash_pile(work, node, node.row[pile], -1)
    hash_pile(work, node, number, 1)
    node.cost += cost_of(work, number) - cost_of(work, node.row[pile])
    node.row[pile] = number


@compiled
def make_move_and_safe_moves(
    work: Workspace, node: Record, source: int, target: int, count: int
) -> int:
    """Make the moves, and write them past the end of the history.

    Returns the new end. The caller stores it only if it keeps the node.
    """
    end = work.progress.history
    # A count of 0 is a draw, except for the entry that starts the search.
    if not count and work.progress.depth > work.problem.depth:
        _replace(work, node, WASTE, after_draw(work, node.row[WASTE]))
        node.cost = cost_of_row(work, node.row)
        node.waste_cards += count_of(work.piles[node.row[WASTE]].top)
    while True:
        if count:
            if source == WASTE:
                node.waste_cards -= count_of(work.piles[node.row[WASTE]].top)
            left, grown = carry(work, node.row[source], node.row[target], count)
            _replace(work, node, source, left)
            _replace(work, node, target, grown)
            node.score += target > work.rules.columns
        step = work.history[end]
        step.before, step.source, step.target, step.count = node.history, source, target, count
        node.history, end = end, end + 1
        (source, target), count = find_safe_move(work, node.row), 1
        if not target:
            return int(end)
