"""How often a player that took no part in the grading wins the shipped deals of each grade.

    python -m benchmarks.coach.difficulty [--games penta ...] [--network FILE]

The player is level 5. With `--network` it uses other weights, from `benchmarks.coach.train`.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from benchmarks.coach.strength import play
from benchmarks.solver import wilson
from games.coach.learned import searching, weights
from games.coach.levels import BEST
from games.deals import graded_list
from games.engine.difficulty import GRADES
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant

_PLAIN_SHUFFLES = range(200_001, 200_201)


def report(variant: Variant, name: str, numbers: Iterable[int]) -> None:
    scores = [play(Position.numbered(variant, number), BEST).score for number in numbers]
    wins = scores.count(variant.goal)
    low, high = wilson(wins, len(scores))
    print(f"{variant.name}, {name}: {wins} of {len(scores)} ({low:.0%} to {high:.0%})", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--network", type=Path)
    given = parser.parse_args()
    for game in map(VARIANTS.__getitem__, given.games):
        if given.network:
            weights.load(searching.workspace(game)["network"], game, given.network)
            report(game, "plain shuffles", _PLAIN_SHUFFLES)
        for grade in GRADES:
            report(game, grade, map(int, graded_list.efforts(game, grade)))
