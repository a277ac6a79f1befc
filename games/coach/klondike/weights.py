"""The trained networks, one for each size of draw."""

from pathlib import Path

import numpy as np

from games.solver.compiled.jit import Record


def load(weights: Record, draw: int) -> None:
    with np.load(path_for(draw)) as saved:
        for name in weights.dtype.names:
            weights[name] = saved[name]


def save(weights: Record, draw: int) -> None:
    halves = {name: weights[name].astype(np.float16) for name in weights.dtype.names}
    np.savez_compressed(path_for(draw), **halves)


def path_for(draw: int) -> Path:
    return Path(__file__).with_name(f"draw-{draw}.npz")
