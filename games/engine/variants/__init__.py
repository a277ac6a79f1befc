"""The games on offer. Each is data in the terms of `rule_model.py`, in its family's file."""

from games.engine.rule_model import WASTE, Group, Variant
from games.engine.variants.registry import VARIANTS, find_variant, offer

# The site shows the games in the order of these imports.
# isort: off
from games.engine.variants.thieves_and_penta import FORTY_THIEVES, PENTA, PENTA_FIVES, SIXTY_THIEVES
from games.engine.variants import klondike  # noqa: F401
from games.engine.variants.cells import BAKERS_GAME, EIGHT_OFF, FREECELL
from games.engine.variants import spider, clearing, yukon, thieves_relatives  # noqa: F401
# isort: on

__all__ = [
    "BAKERS_GAME",
    "EIGHT_OFF",
    "FORTY_THIEVES",
    "FREECELL",
    "PENTA",
    "PENTA_FIVES",
    "SIXTY_THIEVES",
    "VARIANTS",
    "WASTE",
    "Group",
    "Variant",
    "find_variant",
    "offer",
]
