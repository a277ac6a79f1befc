"""`solitaire coach`: reads a state on each line, and prints the coach's moves for it."""

import argparse
import sys
from collections.abc import Iterator

import orjson

from games.coach.levels import BEST, LEVELS
from games.coach.reasons import explain_move
from games.coach.states import read_view
from games.coach.trained import require_coach
from games.engine.errors import MalformedInputError

MAX_LINE_BYTES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=int,
        choices=LEVELS,
        default=BEST,
        help="from a beginner to the best; default: %(default)s",
    )


def answer_states(level: int) -> None:
    for line in _lines():
        try:
            answer = _answer(line, level)
        except MalformedInputError as error:
            answer = {"error": str(error)}
        sys.stdout.buffer.write(orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE))
        sys.stdout.buffer.flush()


def _lines() -> Iterator[bytes]:
    """Skips blank lines, and cuts a line that is too long just past the limit."""
    while line := sys.stdin.buffer.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_LINE_BYTES)
        if line.strip():
            yield line


def _answer(line: bytes, level: int) -> dict[str, object]:
    if len(line) > MAX_LINE_BYTES:
        raise MalformedInputError(f"A line may have at most {MAX_LINE_BYTES:,} bytes")
    try:
        view = read_view(orjson.loads(line.decode("utf-8-sig", "replace")))
    except orjson.JSONDecodeError as error:
        raise MalformedInputError(f"That is not one line of JSON: {error.msg}") from None
    require_coach(view.variant)
    from games.coach.advice import advise  # Not at the top: `serve` must not load Numba.

    moves = advise(view, level)
    return {"moves": moves, "reason": explain_move(view, moves)}
