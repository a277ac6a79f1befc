"""Tunes the weights of the search for games with cells, and prints them for `cells/weights.py`.

    python -m benchmarks.cells.tune freecell quick [--seconds 60]

`quick` aims at the fewest positions before a win, and `short` at the fewest moves. Each round tries
random changes to the weights on the same new deals, and moves towards the better half.
"""

import argparse
import math
import time
from itertools import count
from statistics import fmean

import numpy as np

from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.cells.costs import Weights
from games.solver.cells.passes import Pass, Search, warm_up
from games.solver.cells.weights import weights_for
from games.solver.compiled.jit import Array
from games.solver.solution import Verdict

FIRST_DEAL = 2_000_001  # This is far from the benchmark's deals. No deal is used twice.
_PAIRS = 8  # Of opposite changes, in a round.
_DEALS = {"quick": 40, "short": 12}
_NODES = {"quick": 2_000, "short": 12_000}
_SPREAD, _STEP = 3, 0.5
_FAILURE_IN_MOVES = 90


def loss(search: Search, aim: str, weights: Weights) -> float:
    outcome = search.run(Pass(weights, _NODES[aim]))
    if aim == "quick":
        return math.sqrt(outcome.effort)  # So that one hard deal does not decide a round.
    return outcome.moves if outcome.verdict is Verdict.WINNABLE else _FAILURE_IN_MOVES


def tune(variant: Variant, aim: str, seconds: float) -> Weights:
    start: Weights = getattr(weights_for(variant), aim)
    centre, random = np.array(start, float), np.random.default_rng(0)
    history, losses = [], []

    def as_weights(values: Array) -> Weights:
        found = Weights(*map(int, values.round()))
        return found._replace(move=0) if aim == "quick" else found

    warm_up()
    numbers, end = count(FIRST_DEAL), time.process_time() + seconds
    while time.process_time() < end:
        changes = random.normal(0, 1, (_PAIRS, len(centre))) * (_SPREAD + abs(centre) / 5)
        changes = np.concatenate([changes, -changes])
        totals = np.zeros(len(changes))
        for _ in range(_DEALS[aim]):
            search = Search(Position.numbered(variant, next(numbers)))
            totals += [loss(search, aim, as_weights(centre + each)) for each in changes]
        centre = centre + _STEP * changes[totals.argsort()[: _PAIRS // 2]].mean(axis=0)
        history.append(centre)
        losses.append(totals.mean() / _DEALS[aim])
    third = len(history) // 3
    print(f"# {len(history)} rounds: {fmean(losses[:third]):.1f} to {fmean(losses[-third:]):.1f}")
    return as_weights(np.mean(history[-third:], axis=0))  # Single rounds are mostly noise.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=[each.id for each in VARIANTS.values() if each.cells])
    parser.add_argument("aim", choices=_DEALS)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    given = parser.parse_args()
    print(f"{given.aim}=Weights{tuple(tune(VARIANTS[given.game], given.aim, given.seconds))},")
