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

_PILE = r"(w|t[0-9]{1,3}|f[0-9]{0,3})"
_TRANSFER = re.compile(rf"{_PILE}\s*(?:->|[-–—>→\s])\s*{_PILE}")


def parse_action(text: str) -> str:
    """Return the standard spelling of a move, undo, redo or resign. It does not check legality."""
    text = text.strip().lower()
    if text in (DRAW, UNDO, REDO, RESIGN):
        return text
    if match := _TRANSFER.fullmatch(" ".join(text.split())):
        return f"{match[1]}-{match[2]}"
    raise MalformedInputError(
        "That is not a move. Write d to draw, or a source and a target such as w-t3 or t4-f"
    )
