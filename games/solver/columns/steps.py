"""One step of the search: a move, or a deal with the moves that fill empty columns for it."""

from games.solver.columns.costs import measure
from games.solver.columns.moves import list_moves
from games.solver.columns.table import DEAL, Table, can_deal, make, unpack
from games.solver.columns.workspace import NO_COST, TRIAL, Workspace
from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import compiled


@compiled
def step(work: Workspace, table: Table, move: int) -> bool:
    """Make the moves, and add them to `line`. Return False if the deal cannot be made.

    The search values empty columns, so left to itself it would never fill them in order to deal.
    Each gets the cheapest move that reveals and removes nothing.
    """
    rules, found, trial = work.rules, work.found[1], work.scratch[TRIAL]
    while True:
        chosen, least = move, NO_COST
        if move == DEAL and not can_deal(rules, table):
            for index in range(list_moves(rules, table, work.is_thorough, found)[0]):
                source, target, cards = unpack(found[index])
                if table.heights[target] or cards == table.heights[source]:
                    continue
                work.scratch[TRIAL] = table
                _make_and_measure(work, trial, found[index])
                cost = trial.costs[source] + trial.costs[target] - table.costs[source]
                if cost < least and trial.hidden == table.hidden and trial.score == table.score:
                    chosen, least = found[index], cost
            if chosen == DEAL:
                return False
        work.line[work.line_length] = chosen
        work.line_length += 1
        _make_and_measure(work, table, chosen)
        if chosen == move:
            return True


@compiled
def _make_and_measure(work: Workspace, table: Table, move: int) -> None:
    changed = make(work.rules, table, move)
    while changed:
        measure(work.rules, work.costs, table, lowest(changed))
        changed &= changed - 1
