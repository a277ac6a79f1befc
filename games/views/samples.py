"""Tables for pages to draw as pictures."""

from functools import cache

from games.engine import moves
from games.engine.notation import DRAW
from games.engine.position import Position
from games.engine.shuffle import shuffled
from games.engine.variants import Variant
from games.services.public import Json, position_view, variant_view

_SAMPLE_DEAL = 617


def picture_of(position: Position) -> Json:
    return {"variant": variant_view(position.variant), **position_view(position)}


@cache
def sample_picture(variant: Variant) -> Json:
    """A game a third of the way through its stock, so that every kind of pile has cards."""
    position = Position.deal(variant, shuffled(variant.decks, _SAMPLE_DEAL))
    while position.drawn < len(position.stock) // 3:
        legal = moves.legal_moves(position)
        useful = [move for move in legal if "-f" in move] + [m for m in legal if m[0] == "w"]
        position = moves.make(position, useful[0] if useful else DRAW)
    return picture_of(position)
