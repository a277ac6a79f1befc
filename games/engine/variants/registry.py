"""The list of games on offer."""

import re

from games.engine.errors import MalformedInputError
from games.engine.language import gettext as _
from games.engine.rule_model import Variant

VARIANTS: dict[str, Variant] = {}  # In the order in which the site shows them.


def offer(variant: Variant) -> Variant:
    """Put a game on the site."""
    if variant.id in VARIANTS:
        raise ValueError(f"Two games have the id {variant.id}")
    VARIANTS[variant.id] = variant
    return variant


def find_variant(text: str) -> Variant:
    """The variant with this id or name, in any case and spacing."""
    wanted = _spelling(text)
    for variant in VARIANTS.values():
        if wanted in (_spelling(variant.id), _spelling(variant.name)):
            return variant
    raise MalformedInputError(
        _("There is no such game. Choose one of: %(choices)s") % {"choices": ", ".join(VARIANTS)}
    )


def _spelling(text: str) -> str:
    """The same for a game's name and its id, and for "Free Cell" and "freecell"."""
    return re.sub(r"[\s_,'’-]+", "", text.lower())
