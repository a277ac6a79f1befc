"""Cards are two characters, rank then suit: "TD" is the ten of diamonds."""

from typing import TypeAlias

from games.engine.language import pgettext

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CSHD"  # The order in which a deck is listed before the shuffle.
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
FACE_DOWN: Card = "??"

_SUIT_SIGNS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_RANK_WORDS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def shift(rank: str, steps: int) -> str:
    """The rank `steps` higher, wrapping from King to Ace."""
    return RANKS[(RANKS.index(rank) + steps) % len(RANKS)]


def value(card: Card) -> int:
    """From 1 for an Ace to 13 for a King."""
    return RANKS.index(card[0]) + 1


def colour(card: Card) -> str:
    return "red" if card[1] in "HD" else "black"


def card_name(card: Card) -> str:
    """The card as it is printed in the reader's language: "10♦"."""
    return _index(card[0]) + _SUIT_SIGNS[card[1]]


def _index(rank: str) -> str:
    match rank:
        case "A":
            return pgettext("card index", "A")
        case "J":
            return pgettext("card index", "J")
        case "Q":
            return pgettext("card index", "Q")
        case "K":
            return pgettext("card index", "K")
    return rank_name(rank)


def rank_name(rank: str) -> str:
    """In English. Text for players comes from `wording.cards`."""
    return _RANK_WORDS.get(rank, rank)


def with_article(name: str) -> str:
    """Put "a" or "an" before an English name, as in "an 8♦" and "a Queen"."""
    return f"{'an' if name[0] in 'A8' else 'a'} {name}"
