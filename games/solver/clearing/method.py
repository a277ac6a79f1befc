"""A win in a game of clearing, or else its exact best score. Use one thread."""

from functools import cache
from math import inf
from time import monotonic

from games.engine.position import Position
from games.engine.variants.clearing import GOLF
from games.solver.clearing import depth_first
from games.solver.clearing.depth_first import MOST_TABLE_BITS, SEARCH, Search
from games.solver.clearing.encoding import Encoding
from games.solver.compiled.jit import new_record
from games.solver.guide import Route
from games.solver.solution import Solution, Verdict

_SLICE = 20_000  # So many positions take a few milliseconds.
_FIRST_TABLE_BITS = 16  # Most searches are short, and a small table stays in the processor's cache.


def warm_up() -> None:
    best_line(Position.numbered(GOLF, 1), most_effort=1)


def find(start: Position, route: Route, deadline: float) -> Solution:
    return best_line(start, deadline=deadline)


def best_line(start: Position, *, deadline: float = inf, most_effort: float = inf) -> Solution:
    search, encoding = _workspace(), Encoding(start)
    encoding.load(search)
    search["table_bits"], effort = _FIRST_TABLE_BITS, int(min(_SLICE, most_effort))
    is_complete = depth_first.run(search.base, effort, True)
    search["table_bits"] = MOST_TABLE_BITS
    while not is_complete and effort < most_effort and monotonic() < deadline:
        effort = int(min(effort + _SLICE, most_effort))
        is_complete = depth_first.run(search.base, effort, False)
    unwon = Verdict.UNWINNABLE if is_complete else Verdict.UNKNOWN
    line = encoding.as_moves(search["line"][: search["line_length"]].tolist())
    verdict = unwon if search["fewest_left"] else Verdict.WINNABLE
    return Solution(verdict, tuple(line), int(search["effort"]))


@cache
def _workspace() -> Search:
    """It is 67 MB, but only the part that a search has used is in memory."""
    return new_record(SEARCH)
