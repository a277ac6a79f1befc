"""Guesses at the cards that a player has not seen."""

from random import Random

from games.coach.view import View
from games.engine.cards import FACE_DOWN
from games.engine.position import Position


def sample(view: View, seed: int) -> Position:
    """The view with its unseen cards in random places.

    With one seed, views that have the same hidden places and unseen cards get the same guess.
    """
    random = Random(seed)
    # Only `random()` gives the same numbers in every version of Python.
    cards = iter(sorted(view.unseen.elements(), key=lambda _: random.random()))
    masked = view.position
    face_down = tuple(
        tuple(next(cards) for card in pile if card == FACE_DOWN)
        for pile in (view.piles if masked.face_down else ())
    )
    stock = masked.stock if view.redeals else (*masked.stock[: masked.drawn], *cards)
    return masked._replace(stock=stock, face_down=face_down)
