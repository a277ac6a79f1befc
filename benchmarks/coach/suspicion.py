"""How many replayed solver wins are held back as suspect play, and how many honest games.

    python -m benchmarks.coach.suspicion [--deals 230001-230120] [--games penta ...]

The threshold was chosen on deals 220001-220040. Each solver win is replayed at a human pace, and
its check gets no stored line, so it must solve the deal again. Each honest game is compared with
the solver's line whatever its score, which is stricter than the site.
"""

import argparse
import random
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from statistics import fmean

from benchmarks.coach.strength import play
from benchmarks.solver import wilson
from games.coach.learned import searching
from games.coach.levels import BEST
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver import solve
from games.solver.solution import Verdict
from games.suspect_play import solver_lines, speed
from solitaire_site.commands.solve import parse_range

_POOL_SECONDS, _LONG_SECONDS = 0.3, 10
_SLOW_EVERY = 4  # The long search and the best level take only every fourth deal.
_PLAYERS = [(level, seed) for level in (1, 2, 3) for seed in range(3)] + [(4, 0)]
_HUMAN_GAP, _PROGRAM_GAP = 0.4, 0.02  # The mean seconds between two moves.
_HONEST = "honest games"

Counts = defaultdict[str, list[bool]]  # For each kind of game, whether each one was held back.


def is_too_fast(line: Sequence[Move], gap: float, rng: random.Random) -> bool:
    """Moves to a foundation take no time, as if the table had made them all."""
    gaps = (0 if "-f" in move else rng.expovariate(1 / gap) for move in line)
    start = datetime(2026, 1, 1, tzinfo=UTC)
    times = (start + timedelta(seconds=each) for each in accumulate(gaps))
    return speed.measure(zip(line, times, strict=True)).is_suspect


def run(variant: Variant, deals: range) -> Counts:
    counts: Counts = defaultdict(list)
    honest_shared: Counter[int] = Counter()
    solver_shared, solver_cpu, honest_cpu = [], [], []
    for number in deals:
        opening, rng = Position.numbered(variant, number), random.Random(number)
        is_slow = number % _SLOW_EVERY == 0
        found = solve.solve(opening, _POOL_SECONDS)
        is_winnable = found.verdict is Verdict.WINNABLE
        if is_slow and found.verdict is Verdict.UNKNOWN:
            found = solve.solve(opening, _LONG_SECONDS)
        if found.verdict is Verdict.WINNABLE:
            started = time.process_time()
            match = solver_lines.compare(opening, found.moves)
            solver_cpu.append(time.process_time() - started)
            is_held = match.is_suspect or is_too_fast(found.moves, _HUMAN_GAP, rng)
            if is_winnable:
                counts[f"solver wins found in {_POOL_SECONDS} s"].append(is_held)
                solver_shared.append(match.shared)
            if is_slow:
                counts[f"solver wins found in {_LONG_SECONDS} s"].append(is_held)
            is_fast = is_too_fast(found.moves, _PROGRAM_GAP, rng)
            counts["wins at 50 moves a second, by speed alone"].append(is_fast)

        keys = [solver_lines.solved_keys(opening)]
        for level, seed in _PLAYERS + [(BEST, 0)] * is_slow:
            game, started = play(opening, level, seed), time.process_time()
            match = solver_lines.compare(opening, game.line, keys, may_solve=False)
            honest_cpu.append(time.process_time() - started)
            honest_shared[match.shared] += 1
            is_held = match.is_suspect or is_too_fast(game.line, _HUMAN_GAP, rng)
            counts[_HONEST].append(is_held)
            if is_winnable:
                counts[f"{_HONEST} on winnable deals"].append(is_held)
            if game.score == variant.goal:
                counts["honest wins"].append(is_held)

    report(variant.name, counts)
    print(f"  honest games by shared turns: {dict(sorted(honest_shared.items()))}")
    print(f"  the fewest shared turns of wins in {_POOL_SECONDS} s: {sorted(solver_shared)[:5]}")
    print(f"  CPU with no search: mean {fmean(honest_cpu):.3f} s, at most {max(honest_cpu):.3f} s")
    print(f"  CPU for a solver win: at most {max(solver_cpu, default=0):.2f} s", flush=True)
    return counts


def report(title: str, counts: Counts) -> None:
    print(title)
    for kind, held in sorted(counts.items()):
        low, high = wilson(sum(held), len(held))
        print(f"  {kind}: {sum(held)} of {len(held)} held back ({low:.2%} to {high:.2%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=parse_range, default="230001-230120")
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    arguments = parser.parse_args()
    searching.warm_up()
    solve.warm_up()
    totals: Counts = defaultdict(list)
    for name in arguments.games:
        for kind, held in run(VARIANTS[name], arguments.deals).items():
            totals[kind] += held
    report("All games", totals)
