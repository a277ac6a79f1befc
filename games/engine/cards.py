"""Cards are two characters, rank then suit: "TD" is the ten of diamonds."""

from typing import TypeAlias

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
    """The card as it is printed: "10♦"."""
    return card[0].replace("T", "10") + _SUIT_SIGNS[card[1]]


def rank_name(rank: str) -> str:
    return _RANK_WORDS.get(rank, rank)


def with_article(name: str) -> str:
    """Put "a" or "an" before a name, as in "an 8♦" and "a Queen"."""
    return f"{'an' if name[0] in 'A8' else 'a'} {name}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
