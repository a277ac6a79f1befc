"""A game is a position with its history. Each action returns a new game or raises an error."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce

from games.engine import moves
from games.engine.dead_end import search_dead_end
from games.engine.errors import GameOverError, IllegalMoveError
from games.engine.notation import DRAW, REDO, RESIGN, UNDO, Move
from games.engine.position import Position

MAX_STEP_MOVES = 200  # This bounds the work of one undo. An automatic finish still fits.


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Step:
    """What one undo takes back: a move and the automatic moves after it.

    Steps form a linked list, so that a move costs the same however long the game is.
    """

    moves: tuple[Move, ...]
    rest: "Step | None"
    # The position after undoing or redoing this step, once known. It is kept for steps of several
    # moves, because a log that undoes and redoes a long step would otherwise be slow to replay.
    far_side: Position | None = None


@dataclass(frozen=True, eq=False)
class Game:
    position: Position
    move_count: int = 0
    done: Step | None = None
    undone: Step | None = None
    resigned: bool = False
    undid_draw: bool = False
    is_new: bool = False  # A deal with no way to score is lost only at its first move, in the log.
    _status: Status | None = field(default=None, init=False)

    @property
    def status(self) -> Status:
        if self._status is None:
            for _ in self.find_status():
                pass
        assert self._status is not None
        return self._status

    @property
    def is_known_to_be_in_play(self) -> bool:
        """It starts no search."""
        return self._status is Status.PLAYING

    def find_status(self) -> Iterator[None]:
        """Compute and cache `status`. It yields after each slice of a long search."""
        if self.resigned:
            status = Status.RESIGNED
        elif self.position.score == self.position.variant.card_count:
            status = Status.WON
        elif self.is_new:
            status = Status.PLAYING
        else:
            status = Status.LOST if (yield from search_dead_end(self.position)) else Status.PLAYING
        object.__setattr__(self, "_status", status)

    @property
    def legal_moves(self) -> list[Move]:
        return moves.legal_moves(self.position) if self.status is Status.PLAYING else []

    @property
    def line(self) -> list[Move]:
        """The moves that lead to this position, without those that were undone."""
        steps, step = [], self.done
        while step:
            steps.append(step.moves)
            step = step.rest
        return [move for made in reversed(steps) for move in made]

    @property
    def undoable(self) -> tuple[Move, ...]:
        """The moves that undo would take back, in the order they were made."""
        is_open = self.status in (Status.PLAYING, Status.LOST)
        return self.done.moves if self.done and is_open else ()

    @property
    def redoable(self) -> tuple[Move, ...]:
        return self.undone.moves if self.undone and self.status is Status.PLAYING else ()

    def check(self, action: str) -> str:
        """Return a parsed action as a log should keep it, or raise why it is refused."""
        if self.status is Status.LOST and action != UNDO:
            raise GameOverError("No card can reach a foundation any more. Undo, or deal again")
        if self.status in (Status.WON, Status.RESIGNED):
            raise GameOverError(f"This game is over: it was {self.status}")
        return action if action in (UNDO, REDO, RESIGN) else moves.check(self.position, action)

    def play(self, action: str, *, auto: bool = False) -> "Game":
        """Make a parsed action. An `auto` move is undone together with the move before it."""
        return self.replay(self.check(action), auto=auto)

    def replay(self, action: str, *, auto: bool = False) -> "Game":
        """Make an action that `check` returned. Skips the search for a dead end."""
        if action == RESIGN:
            return replace(self, resigned=True)
        if action == UNDO:
            return self._undo()
        if action == REDO:
            return self._redo()
        step = Step((action,), self.done)
        if auto and self.done and len(self.done.moves) < MAX_STEP_MOVES:
            step = Step((*self.done.moves, action), self.done.rest, self.done.far_side)
        position = moves.make(self.position, action)
        return Game(position, self.move_count + 1, step, undid_draw=self.undid_draw)

    def _inverse(self, step: Step, rest: Step | None) -> Step:
        return Step(step.moves, rest, self.position if len(step.moves) > 1 else None)

    def _undo(self) -> "Game":
        step = self.done
        if step is None:
            raise IllegalMoveError("There is nothing to undo")
        position = step.far_side or reduce(moves.take_back, reversed(step.moves), self.position)
        return Game(
            position,
            self.move_count - len(step.moves),
            done=step.rest,
            undone=self._inverse(step, self.undone),
            undid_draw=self.undid_draw or DRAW in step.moves,
        )

    def _redo(self) -> "Game":
        step = self.undone
        if step is None:
            raise IllegalMoveError("There is nothing to redo")
        position = step.far_side or reduce(moves.make, step.moves, self.position)
        return Game(
            position,
            self.move_count + len(step.moves),
            done=self._inverse(step, self.done),
            undone=step.rest,
            undid_draw=self.undid_draw,
        )
