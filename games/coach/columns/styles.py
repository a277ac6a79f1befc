"""How each level searches."""

from functools import cache

from games.coach.columns.weights import WEIGHTS
from games.coach.levels import BEST
from games.engine.variants import Variant
from games.solver.columns.passes import Pass
from games.solver.columns.weights import Weights, kind_of
from games.solver.columns.workspace import MOST_OPTIONS

# A beginner turns up whatever can be turned up, and has little eye for suits or empty columns.
_BEGINNER = Weights(move=6, deal=100, card=10, face_down=40, gap=30, inversion=30, mixed=8)

# For each level: the width, the patience, the share of moves overlooked, and the noise.
_RUNS = ((1, 2, 0.3, 40), (2, 2, 0.18, 35), (3, 3, 0.08, 20), (8, 3, 0, 0), (300, 10, 0, 0))
_GROUPS = ((1, 4, 0.4, 100), (1, 4, 0.25, 70), (3, 4, 0.08, 25), (16, 5, 0, 0), (50, 6, 0, 0))
_NODES_A_WIDTH = 120
_MOST_NODES = 25_000  # They take about a tenth of a second.


@cache
def first_look(variant: Variant, level: int) -> Pass:
    """The best level compares options by rollouts, except in Spider, where they are slow."""
    lifts_any = variant.lifts == "any"
    width, patience, oversight, noise = (_GROUPS if lifts_any else _RUNS)[level - 1]
    weights = _BEGINNER if level == 1 else WEIGHTS[kind_of(variant)]
    options = MOST_OPTIONS if level == BEST and lifts_any else 1
    nodes = min(width * _NODES_A_WIDTH, _MOST_NODES)
    return Pass(weights, width, patience, nodes, options=options, oversight=oversight, noise=noise)


@cache
def second_look(variant: Variant, level: int) -> Pass:
    """For when the first has found no way to reveal a card, or to win. It overlooks nothing."""
    first = first_look(variant, level)
    width, patience = (400, 25) if level == BEST else (first.width * 4, first.patience * 2)
    nodes, is_thorough = min(width * _NODES_A_WIDTH, _MOST_NODES), not first.oversight
    return first._replace(
        width=width, patience=patience, nodes=nodes, oversight=0, is_thorough=is_thorough
    )


@cache
def rollout_pass(variant: Variant) -> Pass:
    return first_look(variant, 3)._replace(width=4, oversight=0, noise=0)
