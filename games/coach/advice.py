"""The coach's moves for one turn, and its analysis of a game."""

from collections.abc import Sequence

from games.coach.findings import Analysis
from games.coach.levels import BEST, check_level
from games.coach.players import player_for
from games.coach.view import View
from games.engine.notation import Move


def advise(view: View, level: int = BEST, seed: int = 0) -> list[Move]:
    """The moves up to and including the next that reveals a card, or else as far as it can score.

    The same view always gets the same moves. `seed` varies which moves a weak level overlooks.
    """
    return player_for(view.variant).advise(view, check_level(level), seed)


def analyse(views: Sequence[View], line: Sequence[Move]) -> Analysis:
    """`views` holds the opening, and the view after each move of `line`."""
    return player_for(views[0].variant).analyse(views, line)
