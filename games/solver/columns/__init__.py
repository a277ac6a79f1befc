"""The search for Spider, Scorpion and the Yukons."""

from games.engine.variants import Variant


def fits(variant: Variant) -> bool:
    return False
