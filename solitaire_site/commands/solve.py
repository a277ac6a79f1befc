"""`solitaire solve`: numbered deals, one after another on one core. It needs no database."""

import argparse
import json
import math
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import chain
from typing import TypeVar

from games.engine import moves
from games.engine.difficulty import difficulty
from games.engine.errors import MalformedInputError
from games.engine.position import Position
from games.engine.shuffle import parse_deal_number
from games.engine.variants import Variant, find_variant
from games.solver.solution import Solution, Verdict

MOST_IN_A_RANGE = 1_000_000
MOST_SECONDS = 24 * 60 * 60
_DASH = re.compile(r"[-–—]|\.\.")
_LOGGED_EVERY_SECONDS = 5

_Value = TypeVar("_Value")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", type=_argument(find_variant), help="such as sixty-thieves")
    parser.add_argument(
        "numbers",
        metavar="number",
        nargs="+",
        type=_argument(parse_range),
        help="a deal number, or a range such as 1-200",
    )
    parser.add_argument(
        "--seconds", type=_seconds, default=10, help="for each deal; default: %(default)s"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON line for each deal")


def parse_range(text: str) -> range:
    ends = [parse_deal_number(end) for end in _DASH.split(text, maxsplit=1)]
    if not 0 <= ends[-1] - ends[0] < MOST_IN_A_RANGE:
        raise MalformedInputError(f"A range counts up, over at most {MOST_IN_A_RANGE:,} deals")
    return range(ends[0], ends[-1] + 1)


def solve_deals(variant: Variant, ranges: Sequence[range], seconds: float, as_json: bool) -> None:
    progress = _Progress(sum(map(len, ranges)))
    progress.show("Loading the solver. The first time, it is compiled.")
    from games.solver.solve import solve, warm_up  # Not at the top: `serve` must not load Numba.

    warm_up(variant)
    for number in chain.from_iterable(ranges):
        progress.show()
        started = time.monotonic()
        found = solve(Position.numbered(variant, number), seconds)
        took = time.monotonic() - started
        progress.count(found.verdict)
        line = _as_json(number, found, took) if as_json else _as_text(variant, number, found, took)
        print(line, flush=True)
        if not as_json and progress.total == 1 and found.moves:
            print(" ".join(found.moves))
    progress.finish()


def _as_json(number: int, found: Solution, seconds: float) -> str:
    return json.dumps(
        {
            "number": str(number),
            "verdict": found.verdict,
            "moves": found.moves,
            "seconds": round(seconds, 3),
        }
    )


def _as_text(variant: Variant, number: int, found: Solution, seconds: float) -> str:
    if found.verdict is Verdict.WINNABLE:
        detail = f"{difficulty(found.effort)}, won in {len(found.moves)} moves"
    else:
        score = reduce(moves.make, found.moves, Position.numbered(variant, number)).score
        detail = f"the best line found scores {score} of {variant.goal}"
    return f"{variant.name} {number}: {found.verdict}; {detail} ({seconds:.2f} s)"


class _Progress:
    """On stderr: one line that a terminal redraws, or a line every few seconds in a log."""

    def __init__(self, total: int) -> None:
        self.total = total
        self._verdicts: Counter[Verdict] = Counter()
        self._is_terminal = sys.stderr.isatty()
        self._logged_at = time.monotonic()

    def show(self, text: str | None = None) -> None:
        if self._is_terminal:
            self._redraw(text or self._tally())
        elif self.total > 1 and time.monotonic() >= self._logged_at + _LOGGED_EVERY_SECONDS:
            self._logged_at = time.monotonic()
            print(self._tally(), file=sys.stderr, flush=True)

    def count(self, verdict: Verdict) -> None:
        """Also makes room for the deal's own line."""
        self._verdicts[verdict] += 1
        if self._is_terminal:
            self._redraw("")

    def finish(self) -> None:
        if self.total > 1:
            print(self._tally(), file=sys.stderr)

    def _tally(self) -> str:
        counts = ", ".join(f"{self._verdicts[verdict]:,} {verdict}" for verdict in Verdict)
        return f"{self._verdicts.total():,} of {self.total:,} deals: {counts}"

    def _redraw(self, text: str) -> None:
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def _argument(parse: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Without this, argparse would replace the engine's message with one of its own."""

    def parse_argument(text: str) -> _Value:
        try:
            return parse(text)
        except MalformedInputError as error:
            raise argparse.ArgumentTypeError(f"{text!r}: {error}") from None

    return parse_argument


def _seconds(text: str) -> float:
    try:
        seconds = float(text.lower().removesuffix("s"))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"give a number above 0 and up to {MOST_SECONDS}")
    return seconds
