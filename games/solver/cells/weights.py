"""The weights that `benchmarks.cells.tune` has found. `costs.Weights` names them."""

from typing import NamedTuple

from games.engine.variants import Variant
from games.solver.cells.costs import Weights


class Aims(NamedTuple):
    quick: Weights  # For a win after few positions.
    short: Weights  # For a win in few moves.


_ANY_SUIT = Aims(
    quick=Weights(0, 40, 20, 10, 15, 8, 0, 2, 20, 30, 10, 0, 0),
    short=Weights(20, 20, 30, 15, 10, 5, 0, 1, 10, 30, 10, 0, 0),
)
_BY_SUIT = Aims(
    quick=Weights(0, 40, 20, 10, 15, 8, 0, 2, 20, 30, 10, 0, 0),
    short=Weights(20, 20, 30, 15, 10, 5, 0, 1, 10, 30, 10, 0, 0),
)
_KINGS_ONLY = Aims(
    quick=Weights(0, 40, 20, 10, 15, 8, 0, 2, 20, 30, 10, 0, 0),
    short=Weights(20, 20, 30, 15, 10, 5, 0, 1, 10, 30, 10, 0, 0),
)


def weights_for(variant: Variant) -> Aims:
    build = variant.columns[0]
    return _KINGS_ONLY if build.starts_with else _BY_SUIT if build.by_suit else _ANY_SUIT
