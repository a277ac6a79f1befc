"""What an analysis finds. A web process may import this."""

from typing import NamedTuple

from games.coach.sentences import Sentence
from games.engine.notation import Move

MOST_MISTAKES = 3


class Mistake(NamedTuple):
    moves: int  # The number of moves made before it.
    better: list[Move]
    cost: float
    sentence: Sentence  # Why the better line is better.
    extra_moves: int = 0  # For a move that cost no card, but made the win longer.

    @property
    def reason(self) -> str:
        return str(self.sentence)


class Analysis(NamedTuple):
    expected: list[float]  # The expected final score after each number of moves.
    luck: list[float]  # The part of its change, so far, that came from the cards drawn.
    mistakes: list[Mistake]
    # With no hidden card: the length of the shortest known win through each position, if any.
    expected_moves: list[int | None] | None = None
