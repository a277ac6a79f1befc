"""The shares of deals that the solver wins, proves lost and cannot tell.

    python -m benchmarks.solver [--deals 100001-100200] [--seconds 1] [--games penta ...] [--cpu]

It runs `solitaire solve`, and replays every win. Tune on other deals than these. With `--cpu` it
runs the solver in this process and limits its CPU time, which suits a busy machine.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from statistics import NormalDist, median
from time import process_time
from typing import Any

from games.engine import moves
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.solution import Verdict

_Z = NormalDist().inv_cdf(0.975)
_RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


def wilson(hits: int, tries: int) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    centre = hits + _Z**2 / 2
    spread = _Z * (hits * (tries - hits) / tries + _Z**2 / 4) ** 0.5
    return max(0, centre - spread) / (tries + _Z**2), (centre + spread) / (tries + _Z**2)


def solve_all(variant: Variant, deals: str, seconds: float) -> tuple[list[dict[str, Any]], float]:
    """Each deal's answer, and the process's peak memory in MB."""
    command = [sys.executable, "-m", "solitaire_site.cli", "solve", variant.id, deals, "--json"]
    with subprocess.Popen([*command, "--seconds", str(seconds)], stdout=subprocess.PIPE) as solver:
        assert solver.stdout
        answers = [json.loads(line) for line in solver.stdout]
        _, status, usage = os.wait4(solver.pid, 0)
    if status:
        sys.exit("solitaire solve failed")
    return answers, usage.ru_maxrss / _RSS_PER_MB


def solve_by_cpu_time(variant: Variant, deals: str, seconds: float) -> Iterator[dict[str, Any]]:
    from games.solver import solve  # Only this way needs Numba here.

    solve.warm_up(variant)
    for name, module in sys.modules.items():
        if name.startswith("games.solver.") and "monotonic" in vars(module):
            vars(module)["monotonic"] = process_time
    first, _, last = deals.partition("-")
    for number in range(int(first), int(last or first) + 1):
        began = process_time()
        found = solve.solve(Position.numbered(variant, number), seconds)
        yield {"number": number, **found._asdict(), "seconds": process_time() - began}


def is_won(variant: Variant, answer: dict[str, Any]) -> bool:
    position = Position.numbered(variant, int(answer["number"]))
    for move in answer["moves"]:
        position = moves.make(position, moves.check(position, move))
    return position.score == variant.goal


def run(variant: Variant, deals: str, seconds: float, *, by_cpu_time: bool) -> None:
    if by_cpu_time:
        answers = list(solve_by_cpu_time(variant, deals, seconds))
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _RSS_PER_MB
    else:
        answers, megabytes = solve_all(variant, deals, seconds)
    wins = [answer for answer in answers if answer["verdict"] == Verdict.WINNABLE]
    if wins != [answer for answer in answers if is_won(variant, answer)]:
        sys.exit("A verdict and its line disagree")
    print(f"{variant.name}, deals {deals}, {seconds:g} s each")
    counts = Counter(answer["verdict"] for answer in answers)
    for verdict in Verdict:
        low, high = wilson(counts[verdict], len(answers))
        share = counts[verdict] / len(answers)
        print(f"  {verdict:<10} {counts[verdict]:>5}  {share:.1%} ({low:.1%} to {high:.1%})")
    if wins:
        length = median(len(win["moves"]) for win in wins)
        print(f"  median win: {length:.0f} moves, {median(win['seconds'] for win in wins):.3f} s")
    longest = max(answer["seconds"] for answer in answers)
    print(f"  longest search {longest:.2f} s, peak memory {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", default="100001-100200")
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--cpu", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.games:
        run(VARIANTS[name], arguments.deals, arguments.seconds, by_cpu_time=arguments.cpu)
