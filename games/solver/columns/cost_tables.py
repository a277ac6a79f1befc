"""Turns weights into the tables that `costs` reads."""

from functools import lru_cache

import numpy as np

from games.engine.variants import Variant
from games.solver.columns.costs import COSTS, Costs
from games.solver.columns.table import FACE_COUNT, FACES, MOST_CARDS, NO_FACE, RUN, UNKNOWN
from games.solver.columns.weights import Weights
from games.solver.compiled.jit import new_record


@lru_cache(maxsize=64)
def costs_for(variant: Variant, weights: Weights) -> Costs:
    costs, build = new_record(COSTS), variant.columns[0]
    for name in (
        "move",
        "card",
        "deal",
        "crowding",
        "knot",
        "block",
        "no_space",
        "variety",
        "ready",
    ):
        costs[name] = getattr(weights, name)
    faces = np.arange(UNKNOWN)
    ranks, is_king = faces // 4, faces // 4 == RUN - 1
    costs["higher"][faces] = [sum(1 << n for n in range(face + 4, UNKNOWN, 4)) for face in faces]

    pairs = np.zeros((FACE_COUNT, FACE_COUNT))
    known = pairs[:UNKNOWN, :UNKNOWN]
    known[:] = np.where(ranks[:, None] > ranks, weights.gap, weights.inversion)
    known += weights.buried_king * is_king + weights.high_break * ranks / RUN
    pairs[UNKNOWN, :UNKNOWN], pairs[:UNKNOWN, UNKNOWN] = known.mean(axis=0), known.mean(axis=1)
    pairs[UNKNOWN, UNKNOWN] = known.mean()
    fits = np.array([[card in build.takes[top] for card in FACES] for top in FACES])
    is_mixed = faces[:, None] % 4 != faces % 4
    known[fits] = (is_mixed * (weights.mixed + weights.high_mixed * ranks / RUN))[fits]
    pairs[:4, NO_FACE] = weights.ace_on_top
    pairs[NO_FACE, :UNKNOWN] = weights.column + weights.low_base * (RUN - 1 - ranks) / RUN
    pairs[NO_FACE, :UNKNOWN] += weights.base * ~is_king
    pairs[NO_FACE, UNKNOWN] = pairs[NO_FACE, :UNKNOWN].mean()
    costs["pairs"] = np.rint([pairs, pairs * weights.hidden_order / 100])

    down, breaks = np.ogrid[:MOST_CARDS, :MOST_CARDS]
    costs["shapes"] = np.rint(
        weights.face_down * down
        + weights.first_face_down * np.sqrt(down)
        + weights.first_obstacle * np.sqrt(down + breaks)
        + weights.cover * np.sqrt(down * breaks)
    )
    return costs
