"""Finds the winnable deals for offline play, and writes `games/offline/winnable_deals.json`.

    python -m benchmarks.offline_deals [--games penta ...]

A list holds the first of the reserved numbers that the solver wins quickly. A game whose wins are
too rare to have graded deals gets none.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import islice

from games.deals import graded_list
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.fair_play.reserved import OFFLINE_NUMBERS
from games.offline.winnable import PATH
from games.solver.solution import Verdict
from games.solver.solve import solve

_SECONDS = 0.2
_FOR_A_MAIN_GAME, _FOR_ANOTHER = 300, 40


def find(variant: Variant) -> Iterator[tuple[int, int]]:
    for number in OFFLINE_NUMBERS:
        found = solve(Position.numbered(variant, number), _SECONDS)
        if found.verdict is Verdict.WINNABLE:
            yield number, found.effort


if __name__ == "__main__":
    graded = [name for name, game in VARIANTS.items() if graded_list.path_for(game).exists()]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=graded)
    lists = json.loads(PATH.read_text())
    for game in map(VARIANTS.__getitem__, parser.parse_args().games):
        size = _FOR_A_MAIN_GAME if game.is_main else _FOR_ANOTHER
        lists[game.id] = dict(islice(find(game), size))
        PATH.write_text(json.dumps(lists, separators=(",", ":")) + "\n")
        print(game.name, max(lists[game.id]), flush=True)
