"""What a deal's grade means. A web process may import this."""

from typing import NamedTuple

from games.engine.variants import PENTA, PENTA_FIVES, Variant


class Bounds(NamedTuple):
    """In wins. A deal between the two is moderate."""

    hard: int  # At most.
    easy: int  # At least.
    plays: int = 16


def bounds(variant: Variant) -> Bounds:
    """Hardly any deal of Penta is nearly always won, and hardly any of Penta Fives is never won."""
    return {PENTA: Bounds(0, 8), PENTA_FIVES: Bounds(9, 16)}.get(variant, Bounds(0, 13))
