"""Sets of cards as the bits of one number."""

from collections.abc import Callable
from typing import cast

from numba.cpython.unsafe import numbers

from games.solver.compiled.jit import inlined

lowest = cast(Callable[[int], int], numbers.trailing_zeros)


@inlined
def count(cards: int) -> int:
    """LLVM turns this loop into one instruction."""
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total
