"""Reads a player's moves in a puzzle, and has the engine replay them."""

from functools import cached_property

from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.engine import moves
from games.engine.errors import IllegalMoveError
from games.engine.game import Game, Status
from games.engine.notation import REDO, RESIGN, UNDO, Move, parse_action
from games.puzzles.collection import Puzzle
from games.puzzles.routine import routine_win

MOST_MOVES = 400


class Line:
    """Legal moves from a puzzle's start."""

    def __init__(self, puzzle: Puzzle, sent: object) -> None:
        if not isinstance(sent, list) or not all(isinstance(each, str) for each in sent):
            raise RefusalError("malformed", _('"moves" lists every move from the puzzle’s start'))
        if len(sent) > MOST_MOVES:
            raise RefusalError(
                "illegal", _("A puzzle takes at most %(most)s moves") % {"most": MOST_MOVES}
            )
        self.moves: list[Move] = []
        self._positions = [puzzle.start]
        self.end = puzzle.start
        for number, action in enumerate(map(parse_action, sent), start=1):
            if action in (UNDO, REDO, RESIGN):
                raise RefusalError(
                    "malformed",
                    _('"moves" holds only moves, and no %(action)s') % {"action": action},
                )
            try:
                self.moves.append(moves.check(self.end, action))
            except IllegalMoveError as error:
                refused = _("Move %(number)s is not allowed.") % {"number": number}
                raise RefusalError("illegal", f"{refused} {error}") from None
            self.end = moves.make(self.end, self.moves[-1])
            self._positions.append(self.end)

    @cached_property
    def status(self) -> Status:
        return Game(self.end).status

    @cached_property
    def finish(self) -> list[Move] | None:
        return routine_win(self.end)

    def solves_after(self, known: int) -> bool:
        """Whether the rest is routine after any move but the `known` first ones.

        Each is tried, so that the result does not depend on how many moves a request carries.
        """
        earlier = self._positions[known + 1 : -1]
        return self.finish is not None or any(routine_win(each) is not None for each in earlier)
