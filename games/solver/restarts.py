"""Which sweeps to make, in what order. The clock has no say, so a win's effort is repeatable."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from games.solver.weights import Weights

WIDEST = 1 << 18  # The most nodes that the workspace can hold at one depth.
_FIRST_WIDTH = 16
_GROWTH = 2
_JITTER = 0.3  # The share by which a weight may be off.
_AIM = 20


class Plan(NamedTuple):
    width: int
    weights: Weights
    prune: bool = True  # Drop positions that cannot be won, however well they might score.
    aim: int = 0  # The cost of each pile that is not as the guide has it.


def plans(weights: Weights, *, has_guide: bool) -> Iterator[Plan]:
    """Ever wider sweeps. Each has its own taste, so that they do not all fail in the same way."""
    rng, width = random.Random(0), float(_FIRST_WIDTH)
    for turn in count():
        if has_guide:
            yield Plan(int(width), weights, aim=_AIM * (4, 1, 2)[turn % 3])
        yield Plan(int(width), _jittered(weights, rng) if turn else weights)
        width = min(WIDEST, width * _GROWTH)


def _jittered(weights: Weights, rng: random.Random) -> Weights:
    # Only `random()` gives the same numbers in every version of Python.
    factors = {name: 1 + _JITTER * (2 * rng.random() - 1) for name in weights}
    return {name: (a * factors[name], b * factors[name]) for name, (a, b) in weights.items()}
