"""What each feature of a position costs, with a full stock and with an empty one."""

import numpy as np

from games.engine.variants import Variant
from games.solver.compiled import Array

Weights = dict[str, tuple[float, float]]

BY_SUIT: Weights = {
    "column_card": (11, 6.9),
    "column_run": (9.7, 15),
    "column_mixed": (5.3, 1.7),
    "no_space": (160, 250),
    "column_used": (20, 43),
    "blocker": (14, 9.6),
    "buried_early": (2.3, 2.4),
    "buried_ready": (2.2, 2.1),
    "early_base": (25, 15),
    "last_on_top": (7.8, 23),
    "stranded": (5.4, 5),
    "welcome": (13, 28),
    "waste_card": (13, 20),
    "waste_early": (11, 17),
    "waste_link": (26, 11),
    "gaps_soon": (0.95, 3.1),
    "gaps_later": (7.7, 4.5),
    "gaps_last": (2.7, 2.9),
    "waiting_now": (1.9, 3.3),
    "waiting_later": (0.77, 0.31),
    "dig_gaps": (2.3, 1.3),
    "dig_crowding": (0.62, 4.2),
    "dig_waiting": (0.26, 0.31),
    "same_waste": (40, 83),
    "same_foundations": (27, 27),
    "same_floors": (26, 17),
}
ANY_SUIT: Weights = {
    "column_card": (10, 10),
    "column_run": (30, 30),
    "column_mixed": (15, 15),
    "no_space": (120, 120),
    "column_used": (30, 30),
    "blocker": (6, 6),
    "buried_early": (4, 4),
    "buried_ready": (4, 4),
    "early_base": (20, 20),
    "last_on_top": (10, 10),
    "stranded": (10, 10),
    "welcome": (8, 8),
    "waste_card": (25, 25),
    "waste_early": (10, 10),
    "waste_link": (8, 8),
    "gaps_soon": (5, 5),
    "gaps_later": (5, 5),
    "gaps_last": (5, 5),
    "waiting_now": (1, 1),
    "waiting_later": (1, 1),
    "dig_gaps": (1, 1),
    "dig_crowding": (1, 1),
    "dig_waiting": (0.2, 0.2),
    "same_waste": (15, 15),
    "same_foundations": (15, 15),
    "same_floors": (15, 15),
}

WEIGHT = np.dtype([(name, np.float32) for name in BY_SUIT])


def weights_for(variant: Variant) -> Weights:
    return BY_SUIT if any(build.by_suit for build in variant.builds.values()) else ANY_SUIT


def by_depth(weights: Weights, stock_size: int) -> Array:
    """A record of weights for each number of cards drawn."""
    full, empty = np.array([weights[name] for name in BY_SUIT]).T
    table = np.linspace(empty, full, stock_size + 1, dtype=np.float32)[::-1]
    return np.ascontiguousarray(table).view(WEIGHT)[:, 0]
