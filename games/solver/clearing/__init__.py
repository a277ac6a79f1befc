"""The search for Golf, TriPeaks and Pyramid."""

from games.engine.variants import Variant


def fits(variant: Variant) -> bool:
    return False
