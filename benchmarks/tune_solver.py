"""Tunes the solver's weights by paired random perturbations, and prints them for `weights.py`.

    python -m benchmarks.tune_solver sixty-thieves forty-thieves [--minutes 20] [--width 64]

Each trial moves every weight up or down at random, and searches one deal with that change and with
its opposite. If only one of them wins, the weights move towards it. The games that are named
together must share their weights.
"""

import argparse
import math
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

import numpy as np

from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.solver import beam
from games.solver.beam.restarts import BeamConfig
from games.solver.beam.search import beam_search
from games.solver.beam.weights import Weights, weights_for
from games.solver.compiled.jit import Array
from games.solver.compiled.workspace import new_workspace
from games.solver.solution import Verdict
from games.solver.solve import warm_up

FIRST_DEAL = 1_000_001  # This is far from the benchmark's deals. No deal is used twice.
_PERTURBATION = 0.3  # This is added to or taken from a weight's logarithm.
_STEP = 0.003
_TRIALS_PER_ROUND = 100


def as_weights(names: list[str], logs: Array) -> Weights:
    return {name: (full, empty) for name, (full, empty) in zip(names, np.exp(logs), strict=True)}


def trial(games: list[str], width: int, logs: Array, number: int) -> tuple[Array, int]:
    """Return the direction in which the weights should move, and how many of two searches won."""
    rng, variant = random.Random(-number), VARIANTS[games[number % len(games)]]
    signs = np.array(rng.choices((-1, 1), k=logs.size)).reshape(logs.shape)
    work = new_workspace(Position.numbered(variant, number))
    up, down = (
        beam_search(work, BeamConfig(width, as_weights(list(weights_for(variant)), side)), math.inf)
        for side in (logs + _PERTURBATION * signs, logs - _PERTURBATION * signs)
    )
    up_won, down_won = (outcome.verdict is Verdict.WINNABLE for outcome in (up, down))
    return signs * (up_won - down_won), up_won + down_won


def tune(games: list[str], width: int, minutes: float, cores: int) -> Weights:
    start = weights_for(VARIANTS[games[0]])
    with np.errstate(divide="ignore"):  # A weight of 0 stays 0.
        logs, history, wins = np.log(list(start.values())), [], []
    warm_up()
    end = time.monotonic() + minutes * 60
    with ProcessPoolExecutor(cores) as pool:
        for first in count(FIRST_DEAL, _TRIALS_PER_ROUND):
            numbers = range(first, first + _TRIALS_PER_ROUND)
            results = list(pool.map(partial(trial, games, width, logs), numbers, chunksize=5))
            logs = logs + _STEP * sum(direction for direction, _ in results)
            history.append(logs)
            wins += [won / 2 for _, won in results]
            if len(history) % 50 == 0:
                print(f"# {len(wins):,} deals; lately won {np.mean(wins[-5000:]):.1%}", flush=True)
            if time.monotonic() > end:
                break
    # Single steps are mostly noise, so the result is the mean of the last third.
    return as_weights(list(start), np.mean(history[len(history) * 2 // 3 :], axis=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "games", nargs="+", choices=[v.id for v in VARIANTS.values() if beam.fits(v)]
    )
    parser.add_argument("--width", type=int, default=64)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    given = parser.parse_args()
    for name, (full, empty) in tune(given.games, given.width, given.minutes, given.cores).items():
        print(f'    "{name}": ({float(f"{full:.2g}"):g}, {float(f"{empty:.2g}"):g}),')
