"""Finds the graded deals that ship with the site, and writes them to `games/deals/graded_deals`.

    python -m benchmarks.coach.graded_deals [--games penta ...]

Each list holds the first numbers, from its own starting point, that have its grade and that the
solver wins.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice

from games.coach import grading
from games.deals.graded_list import FIRST, path_for
from games.engine.difficulty import EASY, GRADES
from games.engine.position import Position
from games.engine.variants import SIXTY_THIEVES, VARIANTS, Variant
from games.solver.solution import Verdict
from games.solver.solve import solve, warm_up

_SECONDS = 0.5
_NUMBERS_A_LIST = 1_000_000


def find(variant: Variant, name: str, start: int) -> Iterator[tuple[int, int]]:
    for number in count(start):
        opening = Position.numbered(variant, number)
        if name == FIRST and not grading.is_won_by_a_beginner(opening):
            continue
        if grading.has_grade(opening, EASY if name == FIRST else name):
            found = solve(opening, _SECONDS)
            if found.verdict is Verdict.WINNABLE:
                yield number, found.effort


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--size", type=int, default=30, help="deals on each list")
    given = parser.parse_args()
    for game in map(VARIANTS.__getitem__, given.games):
        warm_up(game)
        size = 100 if game is SIXTY_THIEVES else given.size
        lists = {
            name: dict(islice(find(game, name, index * _NUMBERS_A_LIST + 1), size))
            for index, name in enumerate((FIRST, *GRADES), start=1)
        }
        path_for(game).write_text(json.dumps(lists, separators=(",", ":")) + "\n")
        print(game.name, {name: max(found) for name, found in lists.items()}, flush=True)
