"""Decides when the rest of a puzzle is routine, so that the player need not play it."""

from collections.abc import Sequence
from itertools import accumulate

from games.engine import moves
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import WASTE
from games.puzzles.obvious import obvious_moves


def routine_win(position: Position) -> list[Move] | None:
    """The win that needs no thought, if there is one. It is empty in a position that is won.

    It makes the first obvious move, or else tidies a column. Neither can be repeated for ever.
    """
    line = []
    while choices := obvious_moves(position) or _tidying_moves(position):
        line.append(choices[0])
        position = moves.make(position, choices[0])
    return line if position.score == position.variant.goal else None


def moves_before_routine(position: Position, win: Sequence[Move]) -> int:
    positions = accumulate(win, moves.make, initial=position)
    return next(made for made, each in enumerate(positions) if routine_win(each) is not None)


def _tidying_moves(position: Position) -> list[Move]:
    """Moves of a card off one that it does not build on. Those to an empty column come last."""
    variant, found = position.variant, []
    for move in moves.legal_moves(position):
        source, target = moves.route(variant, move)
        cards = position.piles[source]
        if source != WASTE and len(cards) > 1 and cards[-1] not in variant.takes(source, cards[-2]):
            found.append((not position.piles[target], move))
    return [move for _, move in sorted(found, key=lambda each: each[0])]
