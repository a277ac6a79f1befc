"""How each level searches."""

from functools import cache

from games.coach.columns.weights import WEIGHTS
from games.engine.variants import Variant
from games.solver.columns.passes import Pass
from games.solver.columns.weights import Weights, kind_of

# A beginner turns up whatever can be turned up, and has little eye for suits or empty columns.
_BEGINNER = Weights(move=6, deal=100, card=10, face_down=40, gap=30, inversion=30, mixed=8)

# For each level: the width, the patience, the share of moves overlooked, and the noise.
_RUNS = ((1, 2, 0.3, 40), (2, 2, 0.15, 30), (4, 3, 0.04, 12), (16, 5, 0, 0), (250, 10, 0, 0))
_GROUPS = ((1, 4, 0.3, 60), (2, 4, 0.15, 40), (4, 4, 0.04, 15), (16, 5, 0, 0), (50, 6, 0, 0))
_NODES_A_WIDTH = 120


@cache
def pass_for(variant: Variant, level: int) -> Pass:
    width, patience, oversight, noise = (_GROUPS if variant.lifts == "any" else _RUNS)[level - 1]
    weights = _BEGINNER if level == 1 else WEIGHTS[kind_of(variant)]
    nodes = width * _NODES_A_WIDTH
    return Pass(weights, width, patience, nodes, options=1, oversight=oversight, noise=noise)


@cache
def rollout_pass(variant: Variant) -> Pass:
    return pass_for(variant, 3)._replace(oversight=0, noise=0)


@cache
def second_look(variant: Variant, level: int) -> Pass:
    """For when the level's own pass has found no way to reveal a card, or to win."""
    own = pass_for(variant, level)
    width, patience = (own.width * 4, own.patience * 2) if level < 5 else (1_500, 25)
    nodes = min(width * _NODES_A_WIDTH, 100_000)
    return own._replace(
        width=width, patience=patience, nodes=nodes, oversight=0, is_thorough=level > 3
    )
