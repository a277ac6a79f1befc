"""A game is a position with its history. Each action returns a new game or raises an error."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce
from itertools import accumulate

from games.engine import moves
from games.engine.dead_end import search_dead_end, shares_verdict
from games.engine.errors import GameOverError, IllegalMoveError
from games.engine.language import gettext
from games.engine.notation import DRAW, REDO, RESIGN, UNDO, Move, split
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
    # The position after undoing or redoing this step, once known. To save memory, it is left out
    # where taking back or making one plain move gives it.
    far_side: Position | None = None
    reveals: bool = False  # Whether it shows a card for the first time.
    best_score: int = 0  # On the line up to its end.


@dataclass(frozen=True, eq=False)
class Game:
    position: Position
    move_count: int = 0
    done: Step | None = None
    undone: Step | None = None
    resigned: bool = False
    undid_draw: bool = False  # Or any other move that revealed a card.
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
        elif self.position.is_won:
            status = Status.WON
        elif self.is_new:
            status = Status.PLAYING
        else:
            best = self.done.best_score if self.done else 0
            is_lost = yield from search_dead_end(self.position, best_score=best)
            status = Status.LOST if is_lost else Status.PLAYING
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
    def undo_hides_a_card(self) -> bool:
        """Whether undo would take back a move that showed a card for the first time."""
        return bool(self.undoable) and self.done is not None and self.done.reveals

    @property
    def redoable(self) -> tuple[Move, ...]:
        return self.undone.moves if self.undone and self.status is Status.PLAYING else ()

    def check(self, action: str) -> str:
        """Return a parsed action as a log should keep it, or raise why it is refused."""
        if self.status is Status.LOST and action != UNDO:
            raise GameOverError(
                gettext("No card can reach a foundation any more. Undo, or deal again")
                if self.position.variant.is_plain
                else gettext("No move makes progress any more. Undo, or deal again")
            )
        if self.status is Status.WON:
            raise GameOverError(gettext("This game is over: it was won"))
        if self.status is Status.RESIGNED:
            raise GameOverError(gettext("This game is over: it was resigned"))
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
        before, last = self.position, self.done
        after = moves.make(before, action)
        reveals = after.revealed > before.revealed
        far_side = None if before.variant.is_plain else before
        best = max(after.score, last.best_score if last else before.score)
        if auto and last and len(last.moves) < MAX_STEP_MOVES:
            joined = (*last.moves, action)
            step = Step(joined, last.rest, last.far_side, reveals or last.reveals, best)
        else:
            step = Step((action,), last, far_side, reveals, best)
        game = Game(after, self.move_count + 1, step, undid_draw=self.undid_draw)
        return (
            game._in_play() if self._passes_status and _leads_back(after, action, before) else game
        )

    @property
    def _passes_status(self) -> bool:
        """Whether a position that leads to this one needs no search, which may be a long one."""
        is_searched = self._status is Status.PLAYING and not self.is_new
        return is_searched and shares_verdict(self.position.variant)

    def _in_play(self) -> "Game":
        object.__setattr__(self, "_status", Status.PLAYING)
        return self

    def earlier_positions(self) -> Iterator[Position]:
        """The position before each move of the line, from the last to the first."""
        position, step = self.position, self.done
        while step:
            position = _before(step, position)
            yield from reversed([*accumulate(step.moves[:-1], moves.make, initial=position)])
            step = step.rest

    def _inverse(self, step: Step, rest: Step | None) -> Step:
        # A log that undoes and redoes a long step would be slow to replay without its far side.
        is_cheap = len(step.moves) == 1 and self.position.variant.is_plain
        return replace(step, rest=rest, far_side=None if is_cheap else self.position)

    def _undo(self) -> "Game":
        step = self.done
        if step is None:
            raise IllegalMoveError(gettext("There is nothing to undo"))
        game = Game(
            _before(step, self.position),
            self.move_count - len(step.moves),
            done=step.rest,
            undone=self._inverse(step, self.undone),
            undid_draw=self.undid_draw or step.reveals,
        )
        return game._in_play() if self._passes_status else game

    def _redo(self) -> "Game":
        step = self.undone
        if step is None:
            raise IllegalMoveError(gettext("There is nothing to redo"))
        position = step.far_side or reduce(moves.make, step.moves, self.position)
        return Game(
            position,
            self.move_count + len(step.moves),
            done=self._inverse(step, self.done),
            undone=step.rest,
            undid_draw=self.undid_draw,
        )


def _leads_back(after: Position, move: Move, before: Position) -> bool:
    if move == DRAW or (parts := split(move)).is_pair:
        return False
    back = str(parts._replace(source=parts.target, target=parts.source))
    return back in moves.legal_moves(after) and moves.make(after, back) == before


def _before(step: Step, after: Position) -> Position:
    return step.far_side or reduce(moves.take_back, reversed(step.moves), after)
