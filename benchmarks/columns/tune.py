"""Tunes the weights of the solver or the coach for Spider, Scorpion or a Yukon.

    python -m benchmarks.columns.tune solver spider-4 [--seconds 60] [--width 16]

It is an evolution strategy that starts from the present weights, and prints better ones. Each
generation plays new deals, from number 500001 on. The solver gets one narrow pass for each.
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import fmean
from time import process_time

import numpy as np

from games.coach.columns import rollouts
from games.coach.columns import weights as coach
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.columns import weights as solver
from games.solver.columns.passes import Pass, Search
from games.solver.columns.weights import Weights, kind_of

_PAIRS = 12
_SPREAD = 0.7  # In the square root of a weight.
_LEARNING_RATE = 0.8


def solver_result(opening: Position, weights: Weights, width: int) -> float:
    search = Search(opening)
    search.run(Pass(weights, width, patience=6, nodes=1_000 * width))
    work, goal = search.work, opening.variant.goal
    if search.best_score == goal:
        return 2.5 - int(work["nodes"][work["best"]]["moves"]) / goal / 2
    return (search.best_score - int(work["nodes"][work["used"] - 1]["hidden"])) / goal


def coach_result(opening: Position, weights: Weights, width: int) -> float:
    config = Pass(weights, width, patience=4, nodes=120 * width, options=1)
    end, variant = rollouts.last_table(opening, config), opening.variant
    score = int(end["score"])
    bonus = 1 - variant.ranks_by_moves * int(end["moves"]) / 300 if score == variant.goal else 0
    return score / variant.goal - int(end["hidden"]) / variant.face_down_count + bonus


def tune(
    variant: Variant,
    start: Weights,
    result: Callable[[Position, Weights], float],
    deals: int,
    seconds: float,
) -> Weights:
    """A weight that starts at 0 stays there."""
    random, numbers = np.random.RandomState(0), count(500_001)
    roots, is_used = np.sqrt(start), np.array(start) > 0
    history, began = [], process_time()

    def weights_at(point: np.ndarray) -> Weights:
        return Weights(*np.rint(np.maximum(point, 0) ** 2).astype(int).tolist())

    while process_time() < began + seconds:
        steps = random.normal(0, _SPREAD, (_PAIRS, len(roots))) * is_used
        means = []
        for step in steps:
            openings = [Position.numbered(variant, next(numbers)) for _ in range(deals)]
            pair = weights_at(roots + step), weights_at(roots - step)
            means.append([fmean(result(each, side) for each in openings) for side in pair])
        leads = np.subtract(*np.transpose(means))
        leads /= np.sqrt(np.mean(leads**2)) or 1
        roots = np.maximum(0, roots + _LEARNING_RATE * leads @ steps / _PAIRS)
        history.append((np.mean(means), roots))
    quarters = np.array_split([mean for mean, _ in history], 4)
    print(f"{len(history)} generations:", *(f"{each.mean():.3f}" for each in quarters))
    return weights_at(np.mean([point for _, point in history[-len(quarters[-1]) :]], axis=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("player", choices=("solver", "coach"))
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--width", type=int, default=16)
    parser.add_argument("--deals", type=int, default=8, help="for each pair of candidates")
    given = parser.parse_args()
    game, is_solver = VARIANTS[given.game], given.player == "solver"
    present = (solver.WEIGHTS if is_solver else coach.WEIGHTS)[kind_of(game)]
    play = solver_result if is_solver else coach_result
    play(Position.numbered(game, 1), present, 1)  # So that no timed game compiles.
    found = tune(game, present, partial(play, width=given.width), given.deals, given.seconds)
    print(", ".join(f"{name}={value}" for name, value in found._asdict().items() if value))
