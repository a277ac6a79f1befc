"""Running one sweep from Python, in slices short enough to watch the clock."""

from time import monotonic
from typing import NamedTuple

from games.solver.compiled.beam import GAVE_UP, LOST, PAUSED, WON, advance
from games.solver.compiled.jit import Array
from games.solver.compiled.workspace import Workspace, reset
from games.solver.lines import Transfer
from games.solver.restarts import WIDEST, Plan
from games.solver.solution import Verdict
from games.solver.weights import by_depth

_SLICE = 10_000  # Turns of the hot loop: a few milliseconds.
_LAST_DEPTH_SHARE = 8  # With the stock gone, a win may still be hundreds of moves away.
_VERDICTS = {WON: Verdict.WINNABLE, LOST: Verdict.UNWINNABLE, GAVE_UP: Verdict.UNKNOWN}


class Outcome(NamedTuple):
    verdict: Verdict
    effort: int
    score: int
    transfers: list[Transfer]  # To the best score. A win may stop where it joins the guide.


def run_sweep(space: Workspace, plan: Plan, deadline: float) -> Outcome:
    reset(space)
    space["width"] = min(WIDEST, plan.width)
    space["last_width"] = min(WIDEST, plan.width * _LAST_DEPTH_SHARE + 256)
    space["prune"], space["aim"] = plan.prune, plan.aim
    weights = by_depth(plan.weights, space["problem"]["last_depth"])
    space["weights"][: len(weights)] = weights
    status = advance(space.base, _SLICE)
    while status == PAUSED and monotonic() < deadline:
        status = advance(space.base, _SLICE)
    progress = space["progress"]
    return Outcome(
        _VERDICTS.get(status, Verdict.UNKNOWN),
        int(progress["effort"]),
        int(progress["best_score"]),
        _retrace(space["trail"], int(progress["best_trail"])),
    )


def _retrace(trail: Array, index: int) -> list[Transfer]:
    transfers = []
    while index:  # Step 0 is the start.
        index, source, target, count = trail[index].item()
        transfers.append(Transfer(source, target, count))
    return transfers[::-1]
