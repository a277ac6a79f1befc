"""Mines the site's puzzles from the coach's games, and writes them to games/puzzles/puzzles.jsonl.

    python -m benchmarks.puzzles.mine [--seed 1] [--out FILE] [--count penta=5 ...]

Every limit counts positions and not time, so the same seed and coach give the same file.
"""

import argparse
import hashlib
import math
import random
import time
from collections.abc import Iterator
from itertools import chain, count, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.puzzles.proofs import is_proved_lost, is_solved_within, is_won
from games.coach.advice import advise
from games.coach.learned import searching
from games.coach.view import View
from games.engine import moves
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import VARIANTS, WASTE, Variant
from games.puzzles.collection import CODE_LENGTH, FILE, Puzzle
from games.puzzles.obvious import obvious_moves
from games.puzzles.routine import moves_before_routine, routine_win
from games.solver.beam.shorten import shorten
from games.solver.lines import as_transfers, replay


class Plan(NamedTuple):
    puzzles: int
    level: int  # Level 5 is slower, and leaves endings in which any move wins.


PLAN = {
    "sixty-thieves": Plan(85, 4),
    "penta": Plan(85, 4),
    "forty-thieves": Plan(35, 4),
    "penta-fives": Plan(35, 3),
}
LENGTHS = range(3, 23)  # Of a solution, up to where the rest is routine.
LONGEST_WASTE = 22
_TAKEOVERS = [(draws, level) for draws in (4, 8, 14, 20) for level in (1, 2)]
_DEALS_A_SEED = 10_000_000  # Far from the deals on which the coach is measured.
_TRIES = [(level, seed) for level in (1, 2, 3) for seed in range(8)]
_EASIEST, _POINTS_A_MOVE, _POINTS_FOR_FAILING = 650, 16, 400


def turns(position: Position, level: int) -> list[Position]:
    """The coach's game: this position, and the one after each draw."""
    found = [position]
    while position.stock_left:
        position = replay(position, advise(View.of(position), level))[-1]
        found.append(position)
    return found


def endings(variant: Variant, deal: int) -> Iterator[Position]:
    """Positions just after the last draw, from a game that the coach wins.

    A strong level often leaves so much room that any move wins. So weaker ones also take over for
    the last draws.
    """
    game = turns(Position.numbered(variant, deal), PLAN[variant.id].level)
    if coach_win(game[-1]) is None:
        return
    others = (turns(game[-1 - draws], level)[-1] for draws, level in _TAKEOVERS)
    seen = set()
    for ending in chain([game[-1]], others):
        if ending.piles not in seen:
            seen.add(ending.piles)
            yield Position(variant, ending.piles, stock=())


def coach_win(position: Position, level: int = 5, seed: int = 0) -> list[Move] | None:
    line: list[Move] = []
    while more := advise(View.of(position), level, seed):
        line, position = line + more, replay(position, more)[-1]
    return line if is_won(position) else None


def traps(position: Position) -> Iterator[tuple[Position, list[Move]]]:
    """Plays the obvious move wherever the coach still wins after it, and else the coach's move.

    Yields each position in which the coach finds no win after the obvious move, with its own win.
    """
    line = coach_win(position)
    while line and routine_win(position) is None:
        obvious = obvious_moves(position)
        if obvious and line[0] not in obvious:
            wins = ((move, coach_win(moves.make(position, move))) for move in obvious)
            if found := next(([move, *win] for move, win in wins if win is not None), None):
                line = found
            else:
                yield position, line
        position, line = moves.make(position, line[0]), line[1:]


def until_routine(start: Position, win: list[Move]) -> tuple[list[Move], list[Move]]:
    """The win without its detours, split where the rest is routine."""
    line = shorten(start, as_transfers(start.variant, win), math.inf)
    line = line[: moves_before_routine(start, line)]
    return line, routine_win(replay(start, line)[-1]) or []


def first_rating(start: Position, length: int) -> int:
    """A guess that players' attempts then correct."""
    failed = sum(coach_win(start, level, seed) is None for level, seed in _TRIES) / len(_TRIES)
    return round(_EASIEST + _POINTS_A_MOVE * length + _POINTS_FOR_FAILING * failed)


def puzzle_of(variant: Variant, deal: int) -> Puzzle | None:
    """A game gives at most one puzzle, so that no two look alike."""
    for start, win in chain.from_iterable(map(traps, endings(variant, deal))):
        if len(start.piles[WASTE]) > LONGEST_WASTE:
            continue
        line, rest = until_routine(start, win)
        mistakes = [moves.make(start, move) for move in obvious_moves(start)]
        if len(line) in LENGTHS and not is_solved_within(start, 1) and is_proved_lost(mistakes):
            code = hashlib.sha256(f"{variant.id} {start.piles}".encode()).hexdigest()[:CODE_LENGTH]
            return Puzzle(code, start, (*line, *rest), first_rating(start, len(line)), deal)
    return None


def mine(variant: Variant, wanted: int, seed: int) -> list[Puzzle]:
    started, first = time.process_time(), seed * _DEALS_A_SEED
    found = (puzzle_of(variant, deal) for deal in count(first))
    puzzles = list(islice(filter(None, found), wanted))
    print(
        f"{variant.name}: {len(puzzles)} puzzles from {puzzles[-1].deal - first + 1} games, "
        f"in {time.process_time() - started:.0f} s of CPU",
        flush=True,
    )
    return puzzles


def parse_count(text: str) -> tuple[str, int]:
    name, _, number = text.partition("=")
    if name not in PLAN or not number.isdecimal() or int(number) < 1:
        raise argparse.ArgumentTypeError(f"Write one of {', '.join(PLAN)}, then = and a count")
    return name, int(number)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=FILE)
    parser.add_argument("--count", nargs="+", type=parse_count, help="mine only these games")
    given = parser.parse_args()
    searching.warm_up()
    counts = given.count or [(name, plan.puzzles) for name, plan in PLAN.items()]
    mined = [each for name, wanted in counts for each in mine(VARIANTS[name], wanted, given.seed)]
    random.Random(given.seed).shuffle(mined)
    given.out.write_text("".join(f"{each.as_line()}\n" for each in mined), encoding="utf-8")
