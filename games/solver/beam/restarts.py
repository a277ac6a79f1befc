"""The restart schedule. It does not depend on time, so the effort of a win is repeatable."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from games.solver.beam.weights import Weights

MAX_WIDTH = 1 << 18  # The most nodes that the workspace can hold at one depth.
_FIRST_WIDTH = 16
_GROWTH = 2
_JITTER = 0.3  # Each weight is changed at random by up to this fraction.
_GUIDE_PENALTY = 20


class BeamConfig(NamedTuple):
    width: int
    weights: Weights
    prune: bool = True  # Drop positions that cannot be won, however well they might score.
    guide_penalty: int = 0  # The cost of each pile that differs from the guide's.


def restarts(weights: Weights, *, has_guide: bool) -> Iterator[BeamConfig]:
    """Yield ever wider beams. Their weights are jittered so that they fail in different ways."""
    rng, width = random.Random(0), float(_FIRST_WIDTH)
    for attempt in count():
        if has_guide:
            penalty = _GUIDE_PENALTY * (4, 1, 2)[attempt % 3]
            yield BeamConfig(int(width), weights, guide_penalty=penalty)
        yield BeamConfig(int(width), _jittered(weights, rng) if attempt else weights)
        width = min(MAX_WIDTH, width * _GROWTH)


def _jittered(weights: Weights, rng: random.Random) -> Weights:
    # Only `random()` gives the same numbers in every version of Python.
    # A term that is turned off takes no number, so it does not change the other terms' factors.
    factors = {
        name: 1 + _JITTER * (2 * rng.random() - 1) if any(pair) else 0
        for name, pair in weights.items()
    }
    return {name: (a * factors[name], b * factors[name]) for name, (a, b) in weights.items()}
