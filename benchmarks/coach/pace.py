"""How fast a computer rival of each level moves, and what it has scored after some minutes.

    python -m benchmarks.coach.pace [--deals 200001-200040] [--games penta ...]

It plays plain shuffles, and adds up the planned pauses in place of waiting for them.
"""

import argparse
from itertools import accumulate
from random import Random
from statistics import fmean

from benchmarks.coach.strength import play
from games.engine.notation import DRAW
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.races.computers import pace
from solitaire_site.commands.solve import parse_range

MINUTES = (1, 5, 10, 15)


def timed_line(variant: Variant, number: int, level: int) -> list[tuple[float, str]]:
    """Each move, with the seconds from the start to it."""
    line = play(Position.numbered(variant, number), level, number).line
    random, pauses, start = Random(number), list[float](), 0
    for end, move in enumerate(line, start=1):
        if move == DRAW or end == len(line):
            pauses += pace.pauses(line[start:end], level, random)
            start = end
    return list(zip(accumulate(pauses), line, strict=True))


def run(variant: Variant, level: int, deals: range) -> None:
    games = [timed_line(variant, number, level) for number in deals]
    seconds, moves = fmean(game[-1][0] for game in games), fmean(map(len, games))
    scores = (
        fmean(sum("-f" in move and at <= 60 * limit for at, move in game) for game in games)
        for limit in MINUTES
    )
    print(
        f"{variant.name}, level {level}: {seconds / moves:.1f} s a move, "
        f"{seconds / 60:.0f} min a game; mean score after {MINUTES} min: "
        + ", ".join(f"{score:.0f}" for score in scores),
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=parse_range, default="200001-200040")
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=["sixty-thieves", "penta"])
    given = parser.parse_args()
    for name in given.games:
        for each in range(1, 6):
            run(VARIANTS[name], each, given.deals)
