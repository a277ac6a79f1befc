"""Whether the analysis finds planted blunders, and leaves the coach's own games alone.

    python -m benchmarks.coach.mistakes [--deals 210001-210020] [--games penta ...]

A blunder is the worst of some turns of random moves, put into a game of level 4. Its true cost is
measured apart from the analysis, by playing both positions to the end on other stocks.
"""

import argparse
import random
import time
from statistics import fmean
from typing import NamedTuple

from benchmarks.coach.strength import play
from games.coach.findings import Analysis
from games.coach.learned import searching
from games.coach.learned.analysis import analyse
from games.coach.levels import BEST
from games.coach.view import View
from games.engine.moves import legal_moves, make
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.lines import replay
from solitaire_site.commands.solve import parse_range

_ROUNDS = 100
_CANDIDATES = 12
_SCREENING_ROUNDS = 10
_BLUNDER = 3  # In cards: a random turn that costs less is not counted as one.


class Planted(NamedTuple):
    line: list[Move]
    turn: range  # Of move counts.
    cost: float


def plant_blunder(opening: Position, rng: random.Random) -> Planted:
    good = play(opening, BEST - 1).line
    draws = [index for index, move in enumerate(good) if move == DRAW]
    busy = [(a + 1, b) for a, b in zip([-1, *draws], draws, strict=False) if b > a + 1]
    positions = replay(opening, good)

    def random_turn() -> tuple[int, int, list[Move]]:
        (first, draw), moves = rng.choice(busy), list[Move]()
        position = positions[first]
        for _ in range(rng.randrange(8)):
            if choices := [move for move in legal_moves(position) if move != DRAW]:
                moves.append(rng.choice(choices))
                position = make(position, moves[-1])
        return first, draw, moves

    def cost(turn: tuple[int, int, list[Move]], rounds: int, seed: int) -> float:
        first, draw, moves = turn
        ends = [View.of(positions[first]).after(moves), View.of(positions[draw])]
        return searching.compare(ends, ends[0].stock_left, 1 << 60, rounds, seed)[1].mean

    turns = [random_turn() for _ in range(_CANDIDATES)]
    first, _, moves = worst = max(turns, key=lambda turn: cost(turn, _SCREENING_ROUNDS, seed=2))
    line = [*good[:first], *moves, DRAW]
    rest = play(replay(opening, line)[-1], BEST - 1).line
    return Planted([*line, *rest], range(first, len(line)), cost(worst, _ROUNDS, seed=1))


def run(variant: Variant, deals: range) -> None:
    seconds = []

    def analysed(opening: Position, line: list[Move]) -> Analysis:
        started = time.process_time()
        found = analyse([View.of(each) for each in replay(opening, line)], line)
        seconds.append(time.process_time() - started)
        return found

    own, costs = [], []
    for number in deals:
        opening = Position.numbered(variant, number)
        own += analysed(opening, play(opening, BEST).line).mistakes
        planted = plant_blunder(opening, random.Random(number))
        if planted.cost >= _BLUNDER:
            mistakes = analysed(opening, planted.line).mistakes
            named = sum(each.cost for each in mistakes if each.moves in planted.turn)
            costs.append((planted.cost, named))
    found = [pair for pair in costs if pair[1]]
    print(f"{variant.name}: {len(own)} mistakes named in {len(deals)} games of level {BEST}")
    print(f"  {len(found)} of {len(costs)} planted blunders named")
    if found:
        true, given = map(fmean, zip(*found, strict=True))
        print(f"  their mean cost: {given:.1f} cards by the analysis, {true:.1f} when played out")
    print(f"  CPU: mean {fmean(seconds):.1f} s, at most {max(seconds):.1f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=parse_range, default="210001-210020")
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    arguments = parser.parse_args()
    searching.warm_up()
    for name in arguments.games:
        run(VARIANTS[name], arguments.deals)
