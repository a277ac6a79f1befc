"""Which games the coach has learned. A web process may import this."""

from functools import cache
from pathlib import Path

from games.engine.errors import MalformedInputError
from games.engine.variants import Variant


def network_path(variant: Variant) -> Path:
    return Path(__file__).with_name("networks") / f"{variant.id}.npz"


@cache
def has_coach(variant: Variant) -> bool:
    """A game with cells needs no training."""
    return bool(variant.cells) or network_path(variant).exists()


def require_coach(variant: Variant) -> None:
    if not has_coach(variant):
        raise MalformedInputError(f"The coach has not learned {variant.name}")
