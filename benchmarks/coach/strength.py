"""How well each level of the coach plays plain shuffles, and how long it takes.

    python -m benchmarks.coach.strength [--deals 200001-201000] [--levels 5] [--games penta ...]

The coach gets only a view, and the engine checks each of its moves. It uses one core.
"""

import argparse
import resource
import sys
import time
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.solver import wilson
from games.coach.advice import advise
from games.coach.levels import LEVELS
from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.lines import replay
from solitaire_site.commands.solve import parse_range


class Played(NamedTuple):
    line: list[Move]
    score: int
    seconds: list[float]  # Of CPU, for each turn.


def play(position: Position, level: int, seed: int = 0) -> Played:
    line: list[Move] = []
    seconds = []
    while True:
        started = time.process_time()
        moves = advise(View.of(position), level, seed)
        seconds.append(time.process_time() - started)
        if not moves:
            return Played(line, position.score, seconds)
        line, position = line + moves, replay(position, moves)[-1]


def run(variant: Variant, level: int, deals: range) -> None:
    games = [play(Position.numbered(variant, number), level) for number in deals]
    scores, times = [game.score for game in games], [sum(game.seconds) for game in games]
    wins, margin = scores.count(variant.goal), 1.96 * stdev(scores) / len(scores) ** 0.5
    low, high = wilson(wins, len(scores))
    won = [len(game.line) for game in games if game.score == variant.goal]
    longest = max(max(game.seconds) for game in games)
    print(
        f"{variant.name}, level {level}: {wins / len(scores):.1%} won ({low:.1%} to {high:.1%}), "
        f"mean {fmean(scores):.1f} ± {margin:.1f}, {fmean(len(g.line) for g in games):.0f} moves, "
        f"{fmean(won or [0]):.0f} in a win; "
        f"CPU a game {fmean(times):.2f} s, at most {max(times):.2f} s; "
        f"longest turn {longest * 1000:.0f} ms",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=parse_range, default="200001-201000")
    parser.add_argument("--levels", nargs="+", type=int, choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    given = parser.parse_args()
    for name in given.games:
        play(Position.numbered(VARIANTS[name], 1), LEVELS[-1])  # So that no timed game compiles.
        for each in given.levels:
            run(VARIANTS[name], each, given.deals)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB")
