"""The obvious move of a position, which in a puzzle loses."""

from django.utils.translation import gettext as _

from games.engine import moves
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import WASTE
from games.engine.wording.cards import the_card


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


def explain(position: Position, move: Move) -> str:
    """Names one of the obvious moves, and says that it loses."""
    source, target = moves.route(position.variant, move)
    values = {"card": the_card(position.top(source)), "column": source}
    if source != WASTE:
        text = _("The obvious first move loses: %(card)s from column %(column)s to a foundation.")
    elif target in position.variant.foundation_piles:
        text = _("The obvious first move loses: %(card)s from the waste to a foundation.")
    elif position.piles[target]:
        text = _("The obvious first move loses: %(card)s from the waste onto %(other)s.")
        values["other"] = the_card(position.top(target))
    else:
        text = _("The obvious first move loses: %(card)s from the waste to an empty column.")
    return text % values
