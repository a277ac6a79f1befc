"""Actions as text: "d", "w-t3", "t4-f", "t1-t4:3", "t9+w", "undo"."""

import re
from typing import NamedTuple, TypeAlias

from games.engine.errors import MalformedInputError
from games.engine.language import gettext

Move: TypeAlias = str  # DRAW, "source-target", "source-target:cards" or "pile+pile".

DRAW = "d"
UNDO = "undo"
REDO = "redo"
RESIGN = "resign"
ANY_FOUNDATION = "f"

_PILE = r"([ws]|[tc][0-9]{1,3}|f[0-9]{0,3})"
_TRANSFER = re.compile(rf"{_PILE}\s*(?:->|[-–—>→\s])\s*{_PILE}(?:\s*:\s*0*([1-9][0-9]{{0,2}}))?")
_PAIR = re.compile(rf"{_PILE}\s*\+\s*{_PILE}")


class Parts(NamedTuple):
    """A move other than a draw."""

    source: str
    target: str  # Or the second pile of a pair.
    cards: int = 1
    is_pair: bool = False

    def __str__(self) -> Move:
        move = f"{self.source}{'+' if self.is_pair else '-'}{self.target}"
        return move if self.cards == 1 else f"{move}:{self.cards}"


def parse_action(text: str) -> str:
    """Return the standard spelling of a move, undo, redo or resign. It does not check legality."""
    text = " ".join(text.lower().split())
    if text in (DRAW, UNDO, REDO, RESIGN):
        return text
    if match := _TRANSFER.fullmatch(text):
        return str(Parts(match[1], match[2], int(match[3] or 1)))
    if match := _PAIR.fullmatch(text):
        return str(Parts(match[1], match[2], is_pair=True))
    raise MalformedInputError(
        gettext(
            "That is not a move. Write d to draw, or a source and a target such as w-t3 or t4-f"
        )
    )


def split(move: Move) -> Parts:
    """For a move in its standard spelling."""
    if "+" in move:
        first, second = move.split("+")
        return Parts(first, second, is_pair=True)
    piles, _, cards = move.partition(":")
    source, target = piles.split("-")
    return Parts(source, target, int(cards or 1))
