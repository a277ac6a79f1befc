"""Generates a node's moves: single cards, and whole runs if empty columns can carry them."""

from games.engine.variants import WASTE
from games.solver.compiled.costs import empty_column_cost
from games.solver.compiled.frontier import push
from games.solver.compiled.jit import Array, compiled
from games.solver.compiled.nodes import after_draw, carry, cost_of, cost_of_row, wanted_by
from games.solver.compiled.rules import NO_CARD
from games.solver.compiled.workspace import Workspace

_MAX_SPARES = 4  # Four spare columns can carry a run of 16.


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
    rules, piles, row = work.rules, work.piles, work.nodes[index].row
    first_foundation, has_empty_column = rules.columns + 1, work.nodes[index].empty_columns > 0
    columns_want = wanted_by(work, row, 1, first_foundation)
    foundations_want = wanted_by(work, row, first_foundation, work.rules.piles)
    for source in range(first_foundation):
        pile = piles[row[source]]
        cards = pile.movable if has_empty_column else 1 << pile.top
        first = 1 if cards & columns_want else first_foundation
        end = work.rules.piles if foundations_want >> pile.top & 1 else first_foundation
        for target in range(first, end):
            onto = piles[row[target]]
            takes = rules.takes[onto.kind, onto.top]
            if not takes & cards or target == source or _has_identical_pile(row, first, target):
                continue
            most = 1
            if has_empty_column and pile.run > 1 and onto.kind == pile.kind:
                most = min(pile.run, _capacity(work, row, target))
            lifted = pile
            for count in range(1, most + 1):
                # Part of a run goes to an empty column only card by card.
                is_useful = onto.top != NO_CARD or not 1 < count < pile.run
                if takes >> lifted.top & 1 and is_useful:
                    _push_move(work, index, source, target, count)
                lifted = piles[lifted.rest]


@compiled
def _has_identical_pile(row: Array, first: int, target: int) -> bool:
    found = False
    for other in range(first, target):
        found |= row[other] == row[target]
    return found


@compiled
def _capacity(work: Workspace, row: Array, target: int) -> int:
    """Each spare column that takes any card doubles the run that single moves can carry."""
    rules, piles = work.rules, work.piles
    kind, spares = piles[row[target]].kind, 0
    for column in range(1, rules.columns + 1):
        pile = piles[row[column]]
        spares += column != target and pile.top == NO_CARD and pile.kind == kind
    takes_any = rules.takes[kind, NO_CARD] & 3 == 3
    return 1 << min(spares, _MAX_SPARES) if takes_any else 1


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
