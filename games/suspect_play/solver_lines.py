"""Compares a game with the lines of the solver, which sees the stock.

Anyone may make the coach's moves, and anyone may make odd ones. Making the same odd moves as the
solver, turn after turn, takes the solver.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from games.coach.view import View
from games.engine import moves
from games.engine.notation import Move
from games.engine.position import Position
from games.workers import lines, solving

LEAST_SHARED = 10  # `benchmarks.coach.suspicion` measures the margin on both sides.
SOLVER_SECONDS = 2
_SOLVED_FROM = 0.75  # Of the cards. A lower score is compared only with stored lines.


class Match(NamedTuple):
    unexpected: int  # Turns in which the player moved cards, and not as the coach would.
    shared: int  # The most of them that lie on one line of the solver's.

    @property
    def is_suspect(self) -> bool:
        return self.shared >= LEAST_SHARED


def compare(
    opening: Position, line: Sequence[Move], stored: Iterable[str] = (), *, may_solve: bool = True
) -> Match:
    """`stored` has the `keys` of each line that the solver has already found on this deal."""
    from games.coach.learned import suspicion  # Not at the top: a web process must not load Numba.

    positions = list(accumulate(line, moves.make, initial=opening))
    turns = [
        {lines.key_of(start.position), lines.key_of(end.position)}
        for start, end in suspicion.unexpected_turns([*map(View.of, positions)], line)
    ]

    def shared_with(keys: str) -> int:
        on_line = set(keys.split())
        return sum(turn <= on_line for turn in turns)

    shared = max(map(shared_with, stored), default=0)
    is_high = positions[-1].score >= _SOLVED_FROM * opening.variant.goal
    if may_solve and is_high and shared < LEAST_SHARED <= len(turns):
        shared = max(shared, shared_with(solved_keys(opening)))
    return Match(len(turns), shared)


def solved_keys(opening: Position) -> str:
    """The solver's search does not depend on the clock, so it finds the same win each time."""
    return lines.stored(opening, solving.solve(opening, SOLVER_SECONDS).moves)["keys"]
