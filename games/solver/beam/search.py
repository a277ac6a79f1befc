"""Runs one pass of the beam search, in slices so that Python can check the deadline."""

from time import monotonic
from typing import NamedTuple

from games.solver.beam.restarts import MAX_WIDTH, BeamConfig
from games.solver.beam.weights import by_depth
from games.solver.compiled.beam import GAVE_UP, LOST, PAUSED, WON, advance
from games.solver.compiled.jit import Array
from games.solver.compiled.workspace import Workspace, reset
from games.solver.lines import Transfer
from games.solver.solution import Verdict

_SLICE = 10_000  # This many iterations of the hot loop take a few milliseconds.
_LAST_DEPTH_SHARE = 8  # With the stock gone, a win may still be hundreds of moves away.
_VERDICTS = {WON: Verdict.WINNABLE, LOST: Verdict.UNWINNABLE, GAVE_UP: Verdict.UNKNOWN}


class Outcome(NamedTuple):
    verdict: Verdict
    effort: int
    score: int
    transfers: list[Transfer]  # The path to the best score. A win may end on joining the guide.


def beam_search(work: Workspace, config: BeamConfig, deadline: float) -> Outcome:
    reset(work)
    work["width"] = min(MAX_WIDTH, config.width)
    work["last_width"] = min(MAX_WIDTH, config.width * _LAST_DEPTH_SHARE + 256)
    work["prune"], work["guide_penalty"] = config.prune, config.guide_penalty
    weights = by_depth(config.weights, work["problem"]["last_depth"])
    work["weights"][: len(weights)] = weights
    status = advance(work.base, _SLICE)
    while status == PAUSED and monotonic() < deadline:
        status = advance(work.base, _SLICE)
    progress = work["progress"]
    return Outcome(
        _VERDICTS.get(status, Verdict.UNKNOWN),
        int(progress["effort"]),
        int(progress["best_score"]),
        _reconstruct_path(work["history"], int(progress["best_history"])),
    )


def _reconstruct_path(history: Array, index: int) -> list[Transfer]:
    transfers = []
    while index:  # Step 0 is the start.
        index, source, target, count = history[index].item()
        transfers.append(Transfer(source, target, count))
    return transfers[::-1]
