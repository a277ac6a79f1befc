"""Which games the coach has learned. A web process may import this."""

from functools import cache
from pathlib import Path

from games.engine.errors import MalformedInputError
from games.engine.language import gettext
from games.engine.variants import Variant
from games.solver.families import family_of


def network_path(variant: Variant) -> Path:
    return Path(__file__).with_name("networks") / f"{variant.id}.npz"


@cache
def has_coach(variant: Variant) -> bool:
    """Only a game for the beam search needs a network."""
    family = family_of(variant)
    return network_path(variant).exists() if family == "beam" else family is not None


def require_coach(variant: Variant) -> None:
    if not has_coach(variant):
        raise MalformedInputError(
            gettext("The coach has not learned %(game)s") % {"game": variant.title}
        )
