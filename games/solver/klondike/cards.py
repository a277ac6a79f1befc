"""Cards as numbers, and sets of cards as bits.

Each rank has four bits. Twins, the two cards of one rank and colour, are neighbours, and the
colours change places from rank to rank. So the two cards that a card can lie on are four bits up.
"""

from games.engine.cards import RANKS, SUITS
from games.solver.compiled.jit import inlined

DECK_SIZE = 52
NO_CARD = -1
CARDS = tuple(rank + SUITS[n ^ index % 2 * 2] for index, rank in enumerate(RANKS) for n in range(4))
NUMBERS = {card: number for number, card in enumerate(CARDS)}

ALL = (1 << DECK_SIZE) - 1
ACES = 0xF
KINGS = ACES << 48
FIRST_TWINS = ALL // 3
_FIRST_COLOUR = ALL // 5


@inlined
def suit_of(card: int) -> int:
    return (card ^ card >> 1 & 2) & 3


@inlined
def other_colour(cards: int) -> int:
    return (cards & _FIRST_COLOUR) << 2 | cards >> 2 & _FIRST_COLOUR


@inlined
def next_in_suit(cards: int) -> int:
    return other_colour(cards) << 4 & ALL


@inlined
def previous_in_suit(cards: int) -> int:
    return other_colour(cards) >> 4


@inlined
def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


@inlined
def with_twins(cards: int) -> int:
    return cards | twins(cards)


@inlined
def twin_counts(cards: int) -> int:
    """In the two bits of each pair of twins, how many of them the set holds."""
    return cards - (cards >> 1 & FIRST_TWINS)
