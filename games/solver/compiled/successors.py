"""Pushes a node's draw and its moves onto the frontier, each with its cost."""

from games.engine.variants import WASTE
from games.solver.compiled.costs import empty_column_cost
from games.solver.compiled.frontier import push
from games.solver.compiled.jit import compiled
from games.solver.compiled.moves import carry, find_moves
from games.solver.compiled.nodes import after_draw, cost_of, cost_of_row
from games.solver.compiled.rules import NO_CARD
from games.solver.compiled.workspace import Workspace


@compiled
def push_draw(work: Workspace, index: int) -> None:
    """Push the draw from a node of the previous depth, unless its waste can never be cleared."""
    progress, row = work.progress, work.nodes[index].row
    waste = after_draw(work, row[WASTE])
    cost = cost_of(work, waste)
    if work.prune and work.piles[waste].exit_depth < progress.depth:
        return
    cost += cost_of_row(work, row) - cost_of(work, row[WASTE])
    cost += empty_column_cost(work.nodes[index].empty_columns, work.weights[progress.depth])
    push(work.frontier, cost, index, WASTE, WASTE, 0)


@compiled
def push_moves(work: Workspace, index: int) -> None:
    node = work.nodes[index]
    for number in range(find_moves(work, node.row, node.empty_columns > 0)):
        move = work.moves[number]
        _push_move(work, index, move.source, move.target, move.count)


@compiled
def _push_move(work: Workspace, index: int, source: int, target: int, count: int) -> None:
    node, row, piles = work.nodes[index], work.nodes[index].row, work.piles
    left, grown = carry(work, row[source], row[target], count)
    if left == row[target] and grown == row[source]:
        return  # The two piles only change places.
    cost = node.cost + cost_of(work, left) + cost_of(work, grown)
    cost -= piles[row[source]].cost + piles[row[target]].cost
    empty = node.empty_columns + (source != WASTE and piles[left].top == NO_CARD)
    empty -= target <= work.rules.columns and piles[row[target]].top == NO_CARD
    cost += empty_column_cost(empty, work.weights[work.progress.depth])
    push(work.frontier, cost, index, source, target, count)
