"""Runs the solver inside a job."""

from games.engine.position import Position
from games.solver.solution import Guide, Solution


def solve(position: Position, seconds: float, guide: Guide | None = None) -> Solution:
    from games.solver import solve as solver  # Not at the top: a web process must not load Numba.

    return solver.solve(position, seconds, guide)
