"""Ever wider passes, until one wins or is complete. The clock can only cut them short."""

from functools import cache
from itertools import count
from time import monotonic

from games.engine.position import Position
from games.engine.variants import Variant
from games.engine.variants.yukon import YUKON
from games.solver.columns import easier
from games.solver.columns.passes import Pass, Search, as_moves
from games.solver.columns.shorten import DRAFT, shorten_once
from games.solver.columns.weights import WEIGHTS, kind_of
from games.solver.columns.workspace import MOST_NODES
from games.solver.compiled.jit import new_record
from games.solver.guide import Route
from games.solver.solution import Solution, Verdict

_FIRST_WIDTH = 64
_WIDEST_IN_RUNS = 8_192  # A whole game of Spider at this width fills the workspace.
_NODES_A_WIDTH = 1_000
_PATIENCE = 6
_NOISE = 10


@cache
def warm_up() -> None:
    start = Position.numbered(YUKON, 1)
    find(start, Route(start, None), 0)


def find(start: Position, route: Route, deadline: float) -> Solution:
    search, goal = Search(start), start.variant.goal
    work, verdict = search.work, Verdict.UNKNOWN
    effort, score, line, is_thorough = 0, -1, [], False
    for number in count():
        search.run(_pass(start.variant, number)._replace(is_thorough=is_thorough), deadline)
        effort += int(work["used"])
        if search.best_score > score:
            score, line = search.best_score, search.best_line()
        if score == goal:
            verdict = Verdict.WINNABLE
        elif not (work["was_cut"] or work["has_left_out"]) or (
            number == 1 and easier.applies_to(start.variant) and easier.is_lost(start, deadline)
        ):
            verdict = Verdict.UNWINNABLE
        if verdict is not Verdict.UNKNOWN or monotonic() >= deadline:
            break
        # A pass that kept well inside its width lacked moves, and not room.
        is_thorough |= not work["was_cut"] or work["used"] < 8 * work["width"]
    return Solution(verdict, tuple(as_moves(start, shortened(search, line))), effort)


def _pass(variant: Variant, number: int) -> Pass:
    if variant.lifts == "any":
        width = min(_FIRST_WIDTH << 2 * number, MOST_NODES)
    else:
        width = min(_FIRST_WIDTH << number, _WIDEST_IN_RUNS)
    weights, noise = WEIGHTS[kind_of(variant)], _NOISE if number else 0
    patience = _PATIENCE + min(number, _PATIENCE)
    return Pass(weights, width, patience, width * _NODES_A_WIDTH, noise=noise, seed=number)


def shortened(search: Search, line: list[int]) -> list[int]:
    """It takes a few milliseconds, so it ignores the clock."""
    draft = new_record(DRAFT)
    draft["rules"], draft["start"] = search.work["rules"], search.work["start"]
    draft["length"], draft["line"][: len(line)] = len(line), line
    while shorten_once(draft.base):
        pass
    shorter: list[int] = draft["line"][: draft["length"]].tolist()
    return shorter
