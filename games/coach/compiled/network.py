"""The value network, which estimates the final score from a position's features.

The first layer is a sum of one row of weights for each feature. So each pile's share is computed
once, and a move only swaps the shares of two piles. Where suits matter, each suit has its own lane
of sums. The lanes use the same weights and are then added up, so all suits are treated alike.
"""

from math import exp

import numpy as np

from games.coach.compiled.features import FEATURE_COUNT, LANE_BITS, SHARED
from games.solver.compiled.jit import Array, Record, compiled, inlined, struct

MAX_INPUTS = 160
SECOND_LAYER = 17  # Its first unit is linear.

NETWORK = struct(
    width=np.int64,  # Sums in each lane.
    lanes=np.int64,  # Five where suits matter. Otherwise one lane takes every feature.
    first=(np.float32, FEATURE_COUNT * MAX_INPUTS),  # `width` weights for each feature.
    second=(np.float32, (SECOND_LAYER, MAX_INPUTS)),
    biases=(np.float32, SECOND_LAYER),
    third=(np.float32, SECOND_LAYER),
)
_ZERO = np.float32(0)
_FIXED_POINT = np.float32(1 << 20)  # The second layer's sums must stay within ±2,048.


@inlined
def add_to(target: Array, at: int, source: Array, start: int, count: int) -> None:
    # With unsigned indices, Numba leaves out the test for a negative one.
    for index in range(count):
        target[np.uint32(at) + np.uint32(index)] += source[np.uint32(start) + np.uint32(index)]


@inlined
def fill(target: Array, source: Array, count: int) -> None:
    for index in range(count):
        target[index] = source[index]


@inlined
def clear(target: Array, count: int) -> None:
    for index in range(count):
        target[index] = 0


@inlined
def swap(sums: Array, old: Array, new: Array, count: int) -> None:
    for index in range(count):
        sums[index] += new[index] - old[index]


@compiled
def lane_start(network: Record, feature: int) -> int:
    return int((feature & (1 << LANE_BITS) - 1) * network.width if network.lanes > 1 else 0)


@compiled
def add_features(network: Record, sums: Array, features: Array, count: int) -> None:
    width = network.width
    for index in range(count):
        feature = features[index]
        add_to(
            sums, lane_start(network, feature), network.first, (feature >> LANE_BITS) * width, width
        )


@inlined
def _pool(network: Record, sums: Array, pooled: Array) -> int:
    width = np.uint32(network.width)
    if network.lanes == 1:
        for index in range(width):
            pooled[index] = max(sums[index], _ZERO)
        return int(width)
    for index in range(width):
        pooled[index] = (
            max(sums[index], _ZERO)
            + max(sums[width + index], _ZERO)
            + max(sums[2 * width + index], _ZERO)
            + max(sums[3 * width + index], _ZERO)
        )
    for index in range(width):
        pooled[width + index] = max(sums[SHARED * width + index], _ZERO)
    return int(2 * width)


@inlined
def _add_product(total: np.int32, weight: np.float32, value: np.float32) -> np.int32:
    # A sum of integers is the same in any order, so SIMD of any width gives the same advice.
    return np.int32(total + np.int32(weight * (value * _FIXED_POINT)))


@inlined
def _second_layer(network: Record, pooled: Array, count: int, second: Array) -> None:
    weights = network.second
    total = np.int32(0)
    for index in range(count):
        total = _add_product(total, weights[0, index], pooled[index])
    second[0] = total / _FIXED_POINT + network.biases[0]
    for unit in range(1, SECOND_LAYER, 4):  # Four at a time share their loads.
        a = b = c = d = np.int32(0)
        for index in range(count):
            a = _add_product(a, weights[unit, index], pooled[index])
            b = _add_product(b, weights[unit + 1, index], pooled[index])
            c = _add_product(c, weights[unit + 2, index], pooled[index])
            d = _add_product(d, weights[unit + 3, index], pooled[index])
        for offset, total in enumerate((a, b, c, d)):
            second[unit + offset] = max(total / _FIXED_POINT + network.biases[unit + offset], _ZERO)


@compiled
def share_to_come(network: Record, sums: Array, pooled: Array, second: Array) -> float:
    """The share of the cards not yet home that are expected to get there."""
    _second_layer(network, pooled, _pool(network, sums, pooled), second)
    logit = 0.0
    for unit in range(SECOND_LAYER):
        logit += network.third[unit] * second[unit]
    return 1 / (1 + exp(-logit))
