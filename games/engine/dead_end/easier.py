"""A quick proof that a game like Klondike is lost, where a search has too much to try.

It plays an easier game, in which a card that was ever at the top of a column stays free to take
any number of others. If that offers no way on, neither does the real game.
"""

from itertools import takewhile

from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN, Card
from games.engine.position import Position
from games.engine.variants import WASTE


def is_stuck(position: Position) -> bool:
    """Whether no card can be turned up, and no new one can reach a foundation."""
    variant, piles = position.variant, position.piles
    loose = {*piles[WASTE], *position.stock[position.drawn :]}
    tops = {position.top(pile) for pile in variant.column_piles}
    returned: set[Card] = set()  # From the foundations, so scoring them again is no way on.
    known = -1
    while len(tops) + len(returned) > known:
        if FACE_DOWN in tops:
            return False
        known, builds = len(tops) + len(returned), set(variant.columns)
        wanted = {card for top in tops | returned for each in builds for card in each.takes[top]}
        tops |= loose & wanted
        for pile in variant.column_piles:
            below = (EMPTY, *piles[pile])
            tops.update(below[n] for n, card in enumerate(piles[pile]) if card in wanted)
        for pile in variant.foundation_piles if variant.foundations_give else ():
            returned.update(takewhile(wanted.__contains__, reversed(piles[pile])))
    scoring = (variant.takes(pile, position.top(pile)) for pile in variant.foundation_piles)
    return all(cards.isdisjoint(tops | loose) for cards in scoring)
