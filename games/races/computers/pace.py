"""How long a computer takes over each move. It is meant to look like a person's play."""

from collections.abc import Sequence
from random import Random

from games.engine.notation import DRAW, RESIGN, split

SHORTEST, LONGEST = 0.5, 12.0  # Seconds before a move.
LONGEST_FIRST = 3.0  # So that the start of a race shows that it is playing.

# A better player is also a faster one, and needs more moves for each card that it scores.
_SLOWNESS = {1: 2.3, 2: 2.05, 3: 1.8, 4: 1.6, 5: 1.4}
_SPREAD = 0.35  # The standard deviation of a pause's logarithm.
_LONG_THOUGHTS = 0.06  # The share of turns that begin with one.
_TAP, _DRAG = 0.8, 1.15
_RETHINKING = (0, 0, 0, 2)  # Before a drag, in a game with no stock.


def pauses(
    turn: Sequence[str], level: int, random: Random, *, is_open: bool = False
) -> list[float]:
    """The seconds before each action of a turn. A long turn begins with a long thought."""
    usual = [_handling(action) for action in turn]
    usual[0] += 0.3 + 0.25 * min(len(turn) - 1, 12)
    if is_open:  # The whole game is one turn, and nobody plans all of it at once.
        usual = [each + random.choice(_RETHINKING) * (each == _DRAG) for each in usual]
    if random.random() < _LONG_THOUGHTS:
        usual[0] += 3
    varied = (each * _SLOWNESS[level] * random.lognormvariate(0, _SPREAD) for each in usual)
    return [round(min(max(each, SHORTEST), LONGEST), 2) for each in varied]


def _handling(action: str) -> float:
    """A tap is quicker than a drag, and nobody gives up without another look."""
    if action == RESIGN:
        return 4
    if action == DRAW:
        return _TAP
    parts = split(action)
    return _DRAG if parts.is_pair or parts.target[0] in "tc" else _TAP
