"""The Adam optimiser, with the first layer held in a basis of smooth functions.

A game's score is mostly luck, so a weight for one rank in one situation is slow to learn. In this
basis, what neighbouring ranks and depths share is learned fast, and their differences slowly.
"""

from functools import reduce

import numpy as np

from games.coach.compiled.features import FAMILIES, FEATURE_COUNT
from games.solver.compiled.jit import Array, Record

_LAYERS = ("first", "second", "biases", "third")
_DECAY = 0.01


def _cosines(size: int, smoothness: float) -> Array:
    waves = np.arange(size)
    cosines: Array = np.cos(np.outer(waves + 0.5, waves) * np.pi / size)
    return cosines / (1.0 + waves) ** smoothness


def layers_of(network: Record) -> list[Array]:
    """Views of the weights that are in use."""
    first, *others = (network[name] for name in _LAYERS)
    return [first[: FEATURE_COUNT * network["width"]].reshape(FEATURE_COUNT, -1), *others]


class Optimiser:
    def __init__(self, network: Record, smoothness: float) -> None:
        self._weights = layers_of(network)
        self._means = [np.zeros_like(layer) for layer in self._weights]
        self._squares = [np.zeros_like(layer) for layer in self._weights]
        self._steps = 0
        self._bases = [
            (
                slice(family.min(), family.max() + 1),
                reduce(np.kron, (_cosines(n, smoothness) for n in family.shape)).astype("f4"),
            )
            for family in FAMILIES
        ]

    def step(self, gradient: Record, rate: float) -> None:
        """Also clears the gradient."""
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5
        slopes = layers_of(gradient)
        for rows, basis in self._bases:
            slopes[0][rows] = basis.T @ slopes[0][rows]
        changes = []
        for slope, mean, square in zip(slopes, self._means, self._squares, strict=True):
            mean += 0.2 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            changes.append(rate * mean / (np.sqrt(square) + 1e-4))
            slope[:] = 0
        for rows, basis in self._bases:
            changes[0][rows] = basis @ changes[0][rows]
        for weights, change in zip(self._weights, changes, strict=True):
            weights -= change + rate * _DECAY * weights
