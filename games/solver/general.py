"""A plain best-first search with the engine's own moves. It is slow, and suits any game.

It serves a declared game that no compiled search fits, and the tests compare those with it.
"""

from heapq import heappop, heappush
from time import monotonic

from games.engine import equivalence, moves
from games.engine.notation import Move
from games.engine.position import Position
from games.solver.guide import Route
from games.solver.solution import Solution, Verdict

MOST_POSITIONS = 200_000  # They take about 600 MB in the largest game.

_Path = tuple[Move, "_Path"] | None  # The last move, and the path before it.


def warm_up() -> None:
    """Nothing is compiled."""


def find(start: Position, route: Route, deadline: float) -> Solution:
    seen = {equivalence.key(start)}
    waiting: list[tuple[int, int, Position, _Path]] = [(0, 0, start, None)]
    best, best_path = start, None
    while waiting and not best.is_won and len(seen) < MOST_POSITIONS and monotonic() < deadline:
        *_, position, path = heappop(waiting)
        for move in moves.legal_moves(position):
            after = moves.make(position, move)
            if (key := equivalence.key(after)) not in seen:
                seen.add(key)
                turned_up = after.revealed - after.stock_seen
                heappush(waiting, (-after.score - turned_up, -len(seen), after, (move, path)))
                if after.score > best.score:
                    best, best_path = after, (move, path)
    unwon = Verdict.UNKNOWN if waiting else Verdict.UNWINNABLE
    return Solution(Verdict.WINNABLE if best.is_won else unwon, _line(best_path), len(seen))


def _line(path: _Path) -> tuple[Move, ...]:
    line = []
    while path:
        move, path = path
        line.append(move)
    return tuple(reversed(line))
