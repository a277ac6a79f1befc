"""The moves from a node: every single move, and whole runs where there is room to carry them."""

from games.engine.variants import WASTE
from games.solver.compiled.costs import space_cost
from games.solver.compiled.frontier import offer
from games.solver.compiled.jit import Array, compiled
from games.solver.compiled.nodes import after_draw, carry, cost_of, cost_of_row, wanted_by
from games.solver.compiled.rules import NO_CARD
from games.solver.compiled.workspace import Workspace

_MOST_SPARES = 4  # Enough for a run of 16.


@compiled
def offer_draw(space: Workspace, index: int) -> None:
    """Offer the draw from a node of the depth before, unless the waste could never be cleared."""
    progress, row = space.progress, space.nodes[index].row
    waste = after_draw(space, row[WASTE])
    cost = cost_of(space, waste)
    if space.prune and space.piles[waste].deadline < progress.depth:
        return
    cost += cost_of_row(space, row) - cost_of(space, row[WASTE])
    cost += space_cost(space.nodes[index].empty_columns, space.weights[progress.depth])
    offer(space.frontier, cost, index, WASTE, WASTE, 0)


@compiled
def offer_moves(space: Workspace, index: int) -> None:
    rules, piles, row = space.rules, space.piles, space.nodes[index].row
    first_foundation, has_space = rules.columns + 1, space.nodes[index].empty_columns > 0
    columns_want = wanted_by(space, row, 1, first_foundation)
    foundations_want = wanted_by(space, row, first_foundation, space.rules.piles)
    for source in range(first_foundation):
        pile = piles[row[source]]
        cards = pile.movable if has_space else 1 << pile.top
        first = 1 if cards & columns_want else first_foundation
        end = space.rules.piles if foundations_want >> pile.top & 1 else first_foundation
        for target in range(first, end):
            onto = piles[row[target]]
            takes = rules.takes[onto.kind, onto.top]
            if not takes & cards or target == source or _has_twin(row, first, target):
                continue
            most = 1
            if has_space and pile.run > 1 and onto.kind == pile.kind:
                most = min(pile.run, _capacity(space, row, target))
            lifted = pile
            for count in range(1, most + 1):
                # Part of a run goes to an empty column only card by card.
                is_useful = onto.top != NO_CARD or not 1 < count < pile.run
                if takes >> lifted.top & 1 and is_useful:
                    _offer_move(space, index, source, target, count)
                lifted = piles[lifted.rest]


@compiled
def _has_twin(row: Array, first: int, target: int) -> bool:
    found = False
    for other in range(first, target):
        found |= row[other] == row[target]
    return found


@compiled
def _capacity(space: Workspace, row: Array, target: int) -> int:
    """Each spare column that takes any card doubles the run that single moves can carry."""
    rules, piles = space.rules, space.piles
    kind, spares = piles[row[target]].kind, 0
    for column in range(1, rules.columns + 1):
        pile = piles[row[column]]
        spares += column != target and pile.top == NO_CARD and pile.kind == kind
    takes_any = rules.takes[kind, NO_CARD] & 3 == 3
    return 1 << min(spares, _MOST_SPARES) if takes_any else 1


@compiled
def _offer_move(space: Workspace, index: int, source: int, target: int, count: int) -> None:
    node, row, piles = space.nodes[index], space.nodes[index].row, space.piles
    left, grown = carry(space, row[source], row[target], count)
    if left == row[target] and grown == row[source]:
        return  # The two piles only change places.
    cost = node.cost + cost_of(space, left) + cost_of(space, grown)
    cost -= piles[row[source]].cost + piles[row[target]].cost
    empty = node.empty_columns + (source != WASTE and piles[left].top == NO_CARD)
    empty -= target <= space.rules.columns and piles[row[target]].top == NO_CARD
    cost += space_cost(empty, space.weights[space.progress.depth])
    offer(space.frontier, cost, index, source, target, count)
