"""Loads and saves a game's trained network. `benchmarks.coach.train` makes the files."""

from pathlib import Path

import numpy as np

from games.coach.compiled.features import FEATURE_COUNT, SHARED
from games.engine.variants import Variant
from games.solver.compiled.jit import Record
from games.solver.compiled.rules import rules_of


def set_shape(network: Record, variant: Variant, width: int) -> None:
    network["lanes"], network["width"] = SHARED + 1 if rules_of(variant)["lanes"] > 1 else 1, width


def load(network: Record, variant: Variant, path: Path) -> None:
    with np.load(path) as stored:
        first, second = stored["first"], stored["second"]
        if len(first) != FEATURE_COUNT:
            raise ValueError(f"{path.name} was trained on other features")
        set_shape(network, variant, first.shape[1])
        network["first"][: first.size] = first.ravel()
        network["second"][:, : second.shape[1]] = second
        network["biases"], network["third"] = stored["biases"], stored["third"]


def save(network: Record, path: Path) -> None:
    width = int(network["width"])
    np.savez_compressed(
        path,
        first=network["first"][: FEATURE_COUNT * width].reshape(-1, width).astype(np.float16),
        second=network["second"][:, : width if network["lanes"] == 1 else 2 * width],
        biases=network["biases"],
        third=network["third"],
    )
