"""Times the search for FreeCell beside Freecell Solver (Debian's `freecell-solver-bin`).

    python -m benchmarks.cells.peer [--deals 1-1000] [--rounds 5]

Both are timed by the CPU that they use, in alternating rounds. The peer deals its own cards and
prints no moves. "First win" is the like of that. `solve` also shortens the win and replays it.
"""

import argparse
import resource
import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import process_time

from games.engine.position import Position
from games.engine.variants import FREECELL
from games.solver.cells.restarts import first_win
from games.solver.solution import Verdict
from games.solver.solve import solve, warm_up
from solitaire_site.commands.solve import parse_range

_PRESET = "looking-glass"  # The fastest of those that were tried.


def time_peer(deals: range) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    numbers, before = map(str, (deals[0], deals[-1], len(deals))), used()
    command = ["freecell-solver-range-parallel-solve", *numbers, "-l", _PRESET]
    subprocess.run(command, check=True, capture_output=True, timeout=600)
    return used() - before


def time_each(deals: range, search: Callable[[Position], Verdict]) -> list[float]:
    seconds = []
    for number in deals:
        opening, before = Position.numbered(FREECELL, number), process_time()
        if search(opening) is Verdict.UNKNOWN:
            sys.exit(f"Deal {number} was not decided")
        seconds.append(process_time() - before)
    return seconds


def run(deals: range, rounds: int) -> None:
    warm_up(FREECELL)
    pairs = [
        (time_peer(deals), sum(time_each(deals, lambda opening: first_win(opening).verdict)))
        for _ in range(rounds)
    ]
    peer, own = map(median, zip(*pairs, strict=True))
    ratios = [ours / theirs for theirs, ours in pairs]
    print(f"Freecell Solver: {peer:.2f} s. First win: {own:.2f} s.")
    print(f"Ratio: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    whole = time_each(deals, lambda opening: solve(opening, 10).verdict)
    print(
        f"solve: {sum(whole):.2f} s, median {median(whole) * 1000:.1f} ms, "
        f"longest {max(whole) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=parse_range, default="1-1000")
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    run(given.deals, given.rounds)
