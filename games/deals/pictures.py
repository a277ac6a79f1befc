"""Tables for pages to draw as pictures."""

from functools import cache, partial

from games.common.api import Json
from games.deals.variant_tables import variant_view
from games.engine import moves
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import Variant
from games.fair_play import access
from games.fair_play.visible import VisibleCards, visible_cards
from games.models import Deal

_SAMPLE_DEAL = 617


def opening_picture(deal: Deal) -> Json:
    return _picture(visible_cards(deal, access.to_deal(deal)))


@cache
def sample_picture(variant: Variant) -> Json:
    """A game a third of the way through its stock, so that every kind of pile has cards."""
    position = Position.numbered(variant, _SAMPLE_DEAL)
    while position.drawn < len(position.stock) // 3:
        legal = moves.legal_moves(position)
        scoring = sorted(
            (m for m in legal if "-f" in m), key=partial(_cards_on_similar_foundations, position)
        )
        freeing = [move for move in legal if move[0] == "t" and _frees_a_column(position, move)]
        useful = scoring + freeing + [move for move in legal if move[0] == "w"]
        position = moves.make(position, useful[0] if useful else DRAW)
    return position_picture(position)


def position_picture(position: Position) -> Json:
    """For a position that is no secret, such as a puzzle's."""
    return _picture(VisibleCards.face_up(position))


def _picture(cards: VisibleCards) -> Json:
    return {"variant": variant_view(cards.variant), **cards.as_json()}


def _frees_a_column(position: Position, move: Move) -> bool:
    source, target = moves.route(position.variant, move)
    return len(position.piles[source]) == 1 and bool(position.piles[target])


def _cards_on_similar_foundations(position: Position, move: Move) -> int:
    """How full the foundations are that build as this move's target does."""
    variant = position.variant
    build = variant.builds[moves.route(variant, move)[1]]
    alike = (pile for pile in variant.foundation_piles if variant.builds[pile] == build)
    return sum(len(position.piles[pile]) for pile in alike)
