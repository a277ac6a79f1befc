"""The weights that `benchmarks.cells.tune` has found. `costs.Weights` names them."""

from typing import NamedTuple

from games.engine.variants import Variant
from games.solver.cells.costs import Weights


class Aims(NamedTuple):
    quick: Weights  # For a win after few positions.
    short: Weights  # For a win in few moves.


_ANY_SUIT = Aims(
    quick=Weights(0, 119, 7, 130, 32, 44, -3, 90, 5, 17, 19, 0),
    short=Weights(54, 36, 22, 43, 4, 21, 10, 21, 7, 4, 14, 2),
)
_BY_SUIT = Aims(
    quick=Weights(0, 73, 13, 19, 30, 38, 2, 13, 26, -1, 10, 2),
    short=Weights(44, 18, 44, 30, 17, 14, 4, 6, 38, 11, -2, 2),
)
_KINGS_ONLY = Aims(
    quick=Weights(0, 60, 19, 37, 30, 32, 2, 14, 12, 13, 7, 0),
    short=Weights(47, 35, 44, 24, 3, 16, 6, 7, 24, 4, 4, 1),
)


def weights_for(variant: Variant) -> Aims:
    build = variant.columns[0]
    return _KINGS_ONLY if build.starts_with else _BY_SUIT if build.by_suit else _ANY_SUIT
