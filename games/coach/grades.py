"""What a deal's grade means. A web process may import this."""

from typing import NamedTuple

from games.engine.variants import Variant


class Bounds(NamedTuple):
    """In wins. A deal between the two is moderate."""

    hard: int  # At most.
    easy: int  # At least.
    plays: int = 16


def bounds(variant: Variant) -> Bounds:
    return Bounds(*variant.grade_wins)
