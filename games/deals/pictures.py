"""Tables for pages to draw as pictures."""

from functools import cache
from typing import Any

from django.utils.translation import get_language

from games.common.api import Json
from games.deals.samples import sample_position
from games.deals.variant_tables import variant_view
from games.engine.builds import EMPTY
from games.engine.position import Position
from games.engine.variants import Variant
from games.fair_play import access
from games.fair_play.visible import VisibleCards, visible_cards
from games.models import Deal

_cached_sample = cache(sample_position)


def opening_picture(deal: Deal) -> Json:
    return _picture(visible_cards(deal, access.to_deal(deal)))


def sample_picture(variant: Variant) -> Json:
    return position_picture(_cached_sample(variant))


def position_picture(position: Position) -> Json:
    """For a position that is no secret, such as a puzzle's."""
    return _picture(VisibleCards.face_up(position))


def _picture(cards: VisibleCards) -> Json:
    return {"variant": _rules_for_drawing(cards.variant, get_language()), **cards.as_json()}


@cache
def _rules_for_drawing(variant: Variant, language: str) -> Json:
    """No card moves in a picture, so it goes without the bulk of the rule tables.

    The board reads what starts a pile, to mark its slot, and what follows that, to group suits.
    The language keeps each reader's words apart in the cache.
    """

    def trimmed(build: dict[str, Any]) -> Json:
        tops = (EMPTY, *build["takes"][EMPTY][:1])
        return build | {"takes": {top: build["takes"][top] for top in tops}, "refusals": {}}

    view: dict[str, Any] = variant_view(variant)
    return view | {"builds": [trimmed(build) for build in view["builds"]]}
