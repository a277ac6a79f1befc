"""Tunes the weights of quick play in a game of clearing, and prints them for `clearing/styles.py`.

    python -m benchmarks.clearing.tune golf [--seconds 40]

Each round tries random changes to the weights on the same new deals, and moves towards the best.
"""

import argparse
import time
from itertools import count

import numpy as np

from games.coach.clearing import policy, rollouts
from games.coach.clearing.styles import style_of, weights_for
from games.coach.clearing.values import Weights
from games.coach.levels import BEST
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.clearing.encoding import Encoding
from games.solver.compiled.jit import Array

FIRST_DEAL = 2_000_001  # This is far from the benchmarks' deals. No deal is used twice.
_TRIALS, _KEPT, _DEALS = 24, 6, 400
_STEPS = np.array(
    Weights(0.2, 0.06, 1, 0.6, 0.8, crowded=0.4, unaided=0.6, linked=0.15, turned=0.08, talon=0.2)
)


def cards_left(variant: Variant, trials: Array, deals: range) -> Array:
    """For each deal and each trial's weights."""
    left, weights = [], list(map(tuple, trials))
    for number in deals:
        opening = Position.numbered(variant, number)
        coach = policy.load(Encoding(opening), opening, style_of(variant, BEST), 0)
        for coach["weights"] in weights:
            left.append(rollouts.cards_left(coach.base))
    return np.reshape(left, (len(deals), len(trials)))


def tune(variant: Variant, seconds: float) -> Weights:
    mean, random = np.array(weights_for(variant), float), np.random.default_rng(0)
    cards_left(variant, mean[None], range(1, 2))  # So that compiling takes none of the time.
    began, history = time.process_time(), []
    for first in count(FIRST_DEAL, _DEALS):
        changes = random.normal(size=(_TRIALS // 2, len(mean))) * _STEPS
        trials = mean + np.concatenate([changes, -changes])
        left = cards_left(variant, trials, range(first, first + _DEALS))
        outcomes = np.where(left, -left, rollouts.WIN_BONUS).mean(axis=0)
        mean = trials[np.argsort(outcomes)[-_KEPT:]].mean(axis=0)
        history.append((mean, (left == 0).mean()))
        if time.process_time() - began > seconds:
            break
    means, wins = zip(*history[len(history) * 2 // 3 :], strict=True)
    print(f"{len(history)} rounds; the trials of the last third won {np.mean(wins):.1%}")
    return Weights(*np.mean(means, axis=0).round(2).tolist())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--seconds", type=float, default=40)
    given = parser.parse_args()
    print(tune(VARIANTS[given.game], given.seconds))
