"""A player's rating over their latest games, as the points of a line that a template draws."""

from typing import NamedTuple

from games.engine.variants import Variant
from games.models import Player
from games.rankings import player_ratings

GAMES_SHOWN = 100
_STEP = 50  # The scale's ends are multiples of this, so that its middle is a round number too.


class Graph(NamedTuple):
    ratings: list[int]  # Oldest first.

    @property
    def lowest(self) -> int:
        return min(self.ratings)

    @property
    def highest(self) -> int:
        return max(self.ratings)

    @property
    def scale(self) -> tuple[int, int, int]:
        """The ratings at the top, the middle and the bottom."""
        top, bottom = (self.highest // _STEP + 1) * _STEP, (self.lowest - 1) // _STEP * _STEP
        return top, (top + bottom) // 2, bottom

    @property
    def line(self) -> str:
        """For an SVG polyline in a box of 100 by 100."""
        top, _, bottom = self.scale
        last = len(self.ratings) - 1
        return " ".join(
            f"{100 * index / last:.1f},{100 * (top - rating) / (top - bottom):.1f}"
            for index, rating in enumerate(self.ratings)
        )


def of(player: Player, variant: Variant) -> Graph | None:
    """A line needs two games."""
    ratings = player_ratings.history(player, variant.id, GAMES_SHOWN)
    return Graph(ratings) if len(ratings) > 1 else None
