"""The search for Klondike."""

from games.engine.variants import Variant


def fits(variant: Variant) -> bool:
    return False
