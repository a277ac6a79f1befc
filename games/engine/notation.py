"""Actions as text: "d", "w-t3", "t4-f", "undo"."""

import re
from typing import TypeAlias

from games.engine.errors import MalformedInputError

Move: TypeAlias = str  # DRAW, or "source-target".

DRAW = "d"
UNDO = "undo"
REDO = "redo"
RESIGN = "resign"
ANY_FOUNDATION = "f"

_PILE = r"(w|[tc][0-9]{1,3}|f[0-9]{0,3})"
_TRANSFER = re.compile(rf"{_PILE}\s*(?:->|[-–—>→\s])\s*{_PILE}")
_RUN = re.compile(rf"{_TRANSFER.pattern}\s*:\s*[0-9]+")
_PAIR = re.compile(r"\w+\s*\+\s*\w+")


def parse_action(text: str) -> str:
    """Return the standard spelling of a move, undo, redo or resign. It does not check legality."""
    text = " ".join(text.lower().split())
    if text in (DRAW, UNDO, REDO, RESIGN):
        return text
    if match := _TRANSFER.fullmatch(text):
        return f"{match[1]}-{match[2]}"
    if match := _RUN.fullmatch(text):
        raise MalformedInputError(
            f"In this game, cards move one at a time. Write each move as {match[1]}-{match[2]}"
        )
    if _PAIR.fullmatch(text):
        raise MalformedInputError("This game removes no pairs. Write a move such as t1-t3 or t4-f")
    raise MalformedInputError(
        "That is not a move. Write d to draw, or a source and a target such as w-t3 or t4-f"
    )
