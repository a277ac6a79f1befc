"""The first win in a game with cells, and then a shorter one."""

from games.engine.position import Position
from games.solver.cells import passes, restarts
from games.solver.guide import Route
from games.solver.lines import as_moves, without_loops
from games.solver.solution import Solution, Verdict

warm_up = passes.warm_up


def find(start: Position, route: Route, deadline: float) -> Solution:
    found = restarts.first_win(start, deadline)
    if found.verdict is Verdict.WINNABLE:
        found = restarts.shortened(start, found, deadline=deadline)
    # The single moves of a run may pass through a position that the line has been in.
    line = without_loops(start, as_moves(start, passes.as_transfers(start, found)))
    return Solution(found.verdict, tuple(line), found.effort)
