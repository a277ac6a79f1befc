"""What a family's coach must provide."""

from typing import Protocol

from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position


class Policy(Protocol):
    """The `policy` module of a family's folder."""

    ROLLOUTS: int  # As many as take about 20 ms from an opening.

    def advise(self, view: View, level: int, seed: int) -> list[Move]:
        """Moves whose last, and no other, reveals a card. Failing that, moves that end on a higher
        score. Failing that, none. Only the levels 1 to 3 use the seed."""

    def rollout(self, position: Position) -> int:
        """The score with which quick play ends the game. It reads a secret card only once a move
        has revealed it."""
