"""The solver's result types. The web process imports them, so they must not load Numba."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.notation import Move
from games.engine.position import Position


class Verdict(StrEnum):
    WINNABLE = "winnable"  # The engine has replayed a line that wins.
    UNWINNABLE = "unwinnable"  # A complete search of the game, or of an easier one, found none.
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]  # The win, or else the best line found, which ends on a scoring move.
    effort: int  # Positions searched. For a win, the same on every machine.


class Guide(NamedTuple):
    """A win from an earlier position of the same deal, which a search may be able to rejoin."""

    position: Position
    moves: tuple[Move, ...]
