"""Turns a guide, which is a known win, into positions to aim for and moves to finish with."""

from games.engine import equivalence, moves
from games.engine.errors import RuleError
from games.engine.notation import Move
from games.engine.position import Position
from games.solver.lines import replay
from games.solver.solution import Guide


class Route:
    """The part of a guide that a game at `start` can still join. It is empty for a bad guide."""

    def __init__(self, start: Position, guide: Guide | None) -> None:
        self.positions: list[Position] = []
        self._moves: list[Move] = []
        if not guide or not _could_lead(guide.position, start):
            return
        try:
            positions = replay(guide.position, guide.moves)
        except RuleError:
            return
        if positions[-1].is_won:
            behind = sum(position.stock_seen < start.stock_seen for position in positions)
            self.positions = positions[behind:]
            self._moves = list(map(moves.check, self.positions, guide.moves[behind:]))

    def finish_from(self, position: Position) -> list[Move] | None:
        """The moves that win from here, if the guide passes through an equivalent position."""
        key = equivalence.key(position)
        for index, known in reversed(list(enumerate(self.positions))):
            if known.stock_seen == position.stock_seen and equivalence.key(known) == key:
                return equivalence.translate(self._moves[index:], known, position)
        return None


def _could_lead(earlier: Position, later: Position) -> bool:
    """Whether they have the same secrets. After a redeal, the stock is in a position's key."""
    has_same_stock = bool(later.redeals) or earlier.stock == later.stock
    return has_same_stock and (earlier.variant, earlier.face_down) == (
        later.variant,
        later.face_down,
    )
