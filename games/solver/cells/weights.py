"""The weights that `benchmarks.cells.tune` has found. `costs.Weights` names them."""

from typing import NamedTuple

from games.engine.variants import Variant
from games.solver.cells.costs import Weights


class Aims(NamedTuple):
    quick: Weights  # For a win after few positions.
    short: Weights  # For a win in few moves.


_ANY_SUIT = Aims(
    quick=Weights(0, 118, 12, 42, 61, 34, -5, -1, 43, 22, 2, 12, 1),
    short=Weights(54, 36, 22, 43, 4, 21, 4, 10, 21, 7, 4, 14, 2),
)
_BY_SUIT = Aims(
    quick=Weights(0, 45, 14, 12, 20, 17, 0, 0, 19, 20, 12, 2, 3),
    short=Weights(30, 17, 31, 22, 11, 6, 1, 7, 19, 27, 10, 6, -2),
)
_KINGS_ONLY = Aims(
    quick=Weights(0, 60, 19, 37, 30, 32, -3, 2, 14, 12, 13, 7, 0),
    short=Weights(47, 35, 44, 24, 3, 16, 1, 6, 7, 24, 4, 4, 1),
)


def weights_for(variant: Variant) -> Aims:
    build = variant.columns[0]
    return _KINGS_ONLY if build.starts_with else _BY_SUIT if build.by_suit else _ANY_SUIT
