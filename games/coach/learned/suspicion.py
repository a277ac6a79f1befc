"""Finds the turns of a game that what the player could see does not explain."""

from collections.abc import Sequence

from games.coach.learned import searching
from games.coach.levels import playout_style
from games.coach.view import View
from games.engine.equivalence import key
from games.engine.notation import DRAW, Move


def unexpected_turns(views: Sequence[View], line: Sequence[Move]) -> list[tuple[View, View]]:
    """The start and end of each turn in which the player moved cards, and not as the coach would.

    `views` holds the opening, and the view after each move of `line`. A turn with no move is left
    out, because it may be only an oversight. So is the last, in which nothing is hidden.
    """
    style = playout_style(views[0].variant)
    draws = [index for index, move in enumerate(line) if move == DRAW]
    found = []
    for before, draw in zip([-1, *draws], draws, strict=False):
        start, end = views[before + 1], views[draw]
        if (reached := key(end.position)) != key(start.position):
            expected = start.after(searching.search(start, style)[0].moves)
            if reached != key(expected.position):
                found.append((start, end))
    return found
