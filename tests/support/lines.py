"""Known lines of play."""

import json
from pathlib import Path

_WINS = json.loads((Path(__file__).parents[1] / "data" / "winning-lines.json").read_text())["wins"]


def winning_line(variant: str) -> tuple[str, list[str]]:
    """A deal number, and the moves that win it."""
    win = next(win for win in _WINS if win["variant"] == variant)
    return win["number"], win["moves"].split()
