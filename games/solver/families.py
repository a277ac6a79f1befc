"""Which search suits a game. A web process may import this."""

from functools import cache

from games.engine.variants import Variant
from games.solver import beam, cells, clearing, columns, klondike

_FAMILIES = (cells, beam, klondike, columns, clearing)


@cache
def family_of(variant: Variant) -> str | None:
    """The name of a folder here. The coach's folders follow the same division."""
    fitting = (each.__name__ for each in _FAMILIES if each.fits(variant))
    return next((name.rpartition(".")[2] for name in fitting), None)
