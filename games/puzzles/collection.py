"""The puzzles that ship with the site. `benchmarks/puzzles/mine.py` writes their file."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import VARIANTS

FILE = Path(__file__).with_name("puzzles.jsonl")
CODE_LENGTH = 8


class Puzzle(NamedTuple):
    code: str  # From a hash of the position, so that it never names another puzzle.
    start: Position
    solution: tuple[Move, ...]
    first_rating: int
    deal: int  # The number of the deal that the coach played.

    @classmethod
    def from_line(cls, line: str) -> Self:
        row = json.loads(line)
        piles = tuple(tuple(pile.split()) for pile in row["piles"])
        start = Position(VARIANTS[row["variant"]], piles, stock=())
        solution = tuple(row["solution"].split())
        return cls(row["code"], start, solution, row["rating"], row["deal"])

    def as_line(self) -> str:
        row = {
            "code": self.code,
            "variant": self.start.variant.id,
            "deal": self.deal,
            "rating": self.first_rating,
            "piles": [" ".join(pile) for pile in self.start.piles],
            "solution": " ".join(self.solution),
        }
        return json.dumps(row, separators=(",", ":"))

    @property
    def cards_left(self) -> int:
        return self.start.variant.goal - self.start.score

    def get_absolute_url(self) -> str:
        return f"/puzzles/{self.code}"


@cache
def by_code() -> dict[str, Puzzle]:
    puzzles = map(Puzzle.from_line, FILE.read_text(encoding="utf-8").splitlines())
    return {puzzle.code: puzzle for puzzle in puzzles}


def find(code: str) -> Puzzle:
    puzzle = by_code().get(code.strip().lower())
    if puzzle is None:
        raise RefusalError("not_found", _("There is no such puzzle. Check that the link is whole"))
    return puzzle


def of_day(day: date) -> Puzzle:
    """The days go through the file in its order, which is shuffled."""
    puzzles = list(by_code().values())
    return puzzles[day.toordinal() % len(puzzles)]
