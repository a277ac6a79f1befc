"""The heuristic's weights. Each has one value for a full stock and one for an empty stock.

`benchmarks.tune_solver` tunes them. A weight of 0 turns its term off, and tuning leaves it so.
"""

import numpy as np
from numpy.typing import NDArray

from games.engine.variants import Variant

Weights = dict[str, tuple[float, float]]

BY_SUIT: Weights = {
    "column_card": (30, 5.5),
    "column_run": (4.5, 11),
    "column_mixed": (3.4, 2.6),
    "no_empty_column": (170, 420),
    "column_used": (16, 120),
    "blocker": (12, 9.7),
    "buried_early": (2.9, 1.7),
    "buried_ready": (1.5, 1.3),
    "early_base": (18, 10),
    "last_on_top": (11, 26),
    "parent_hidden": (4.8, 4.7),
    "next_card_coming": (6.7, 25),
    "waste_card": (6.7, 36),
    "waste_early": (20, 20),
    "waste_link": (11, 6.8),
    "gaps_soon": (0.94, 2.4),
    "gaps_later": (7.8, 3.7),
    "gaps_last": (5, 4.1),
    "waiting_now": (1.8, 4.8),
    "waiting_later": (0.58, 0.44),
    "clearing_gaps": (3.5, 0.55),
    "clearing_gaps_squared": (0.7, 10),
    "clearing_waiting": (0.2, 0.25),
    "few_exits": (0, 0),
    "few_exits_last": (0, 0),
    "early_exit": (0, 0),
    "same_waste": (31, 150),
    "same_foundations": (22, 35),
    "same_under_runs": (30, 63),
    "same_waste_cards": (0, 0),
}
ANY_SUIT: Weights = {
    "column_card": (15, 5.6),
    "column_run": (46, 19),
    "column_mixed": (14, 18),
    "no_empty_column": (100, 61),
    "column_used": (17, 18),
    "blocker": (7.4, 7.5),
    "buried_early": (7, 3),
    "buried_ready": (3.1, 3.2),
    "early_base": (11, 18),
    "last_on_top": (10, 9.3),
    "parent_hidden": (7.7, 14),
    "next_card_coming": (10, 9.1),
    "waste_card": (15, 37),
    "waste_early": (10, 17),
    "waste_link": (7.7, 8.6),
    "gaps_soon": (3.9, 3.2),
    "gaps_later": (5, 7.1),
    "gaps_last": (4.3, 3.2),
    "waiting_now": (0.65, 1.1),
    "waiting_later": (0.74, 0.83),
    "clearing_gaps": (1.2, 1.3),
    "clearing_gaps_squared": (1, 3.3),
    "clearing_waiting": (0.2, 0.44),
    "few_exits": (65, 65),
    "few_exits_last": (25, 25),
    "early_exit": (0.9, 0.9),
    "same_waste": (30, 25),
    "same_foundations": (18, 31),
    "same_under_runs": (18, 23),
    "same_waste_cards": (35, 35),
}

WEIGHT = np.dtype([(name, np.float32) for name in BY_SUIT])


def weights_for(variant: Variant) -> Weights:
    return BY_SUIT if variant.builds_by_suit else ANY_SUIT


def by_depth(weights: Weights, stock_size: int) -> NDArray[np.void]:
    """Interpolate the weights, giving one record for each number of cards drawn."""
    full, empty = np.array([weights[name] for name in BY_SUIT]).T
    table = np.linspace(empty, full, stock_size + 1, dtype=np.float32)[::-1]
    return np.ascontiguousarray(table).view(WEIGHT)[:, 0]
