"""The player rating's arithmetic. A game is a race against each level's results on its deal."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from games.engine.variants import Variant

FLOOR = 750  # For a game that every level beats.
PER_LEVEL = 250
GAMES_COUNTED = 50
FEWEST_GAMES = 10
LARGEST_ERROR = 80
START = 1250  # One imagined game, so that a single result does not put anyone at either end.


class Estimate(NamedTuple):
    points: int
    is_provisional: bool


def merit(variant: Variant, score: int, moves: int) -> float:
    """The score, and for a win that ranks by moves a fraction that is greater for fewer moves."""
    return score + (1 / moves if variant.ranks_by_moves and score == variant.goal else 0)


def points(score: float, level_scores: Sequence[Sequence[float]]) -> int:
    """A tie is half a win."""
    beaten = sum(
        fmean((score > theirs) + (score == theirs) / 2 for theirs in level)
        for level in level_scores
    )
    return round(FLOOR + PER_LEVEL * beaten)


def estimate(performances: Sequence[int]) -> Estimate:
    """The latest game comes first."""
    counted = [START, *performances[:GAMES_COUNTED]]
    mean, size = fmean(counted), len(counted)
    error = (sum((each - mean) ** 2 for each in counted) / (size - 1) / size) ** 0.5
    return Estimate(round(mean), len(performances) < FEWEST_GAMES or error > LARGEST_ERROR)
