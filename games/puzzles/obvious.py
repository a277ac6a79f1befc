"""The obvious move of a position, which in a puzzle loses."""

from games.engine import moves
from games.engine.cards import card_name
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import WASTE


def obvious_moves(position: Position) -> list[Move]:
    """Every legal move of the first of these kinds that has one. The stock must be empty.

    1. The waste's card goes to a foundation.
    2. A column's card goes to a foundation.
    3. The waste's card goes on a column's card.
    4. The waste's card goes to an empty column.
    """
    kinds: list[list[Move]] = [[], [], [], []]
    for move in moves.legal_moves(position):
        source, target = moves.route(position.variant, move)
        if target in position.variant.foundation_piles:
            kinds[0 if source == WASTE else 1].append(move)
        elif source == WASTE:
            kinds[2 if position.piles[target] else 3].append(move)
    return next(filter(None, kinds), [])


def describe(position: Position, move: Move) -> str:
    """An obvious move in a player's words: "the 7♥ from the waste to a foundation"."""
    source, target = moves.route(position.variant, move)
    origin = "the waste" if source == WASTE else f"column {source}"
    if target in position.variant.foundation_piles:
        place = "to a foundation"
    elif position.piles[target]:
        place = f"onto the {card_name(position.top(target))}"
    else:
        place = "to an empty column"
    return f"the {card_name(position.top(source))} from {origin} {place}"
