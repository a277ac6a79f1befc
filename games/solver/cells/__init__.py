"""The search for games with cells. Importing any module here loads Numba."""

from games.engine.variants import Variant


def fits(variant: Variant) -> bool:
    return bool(variant.cells)
