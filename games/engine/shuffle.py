"""Shuffles cards from a seed, in the same order as PySolFC's game of that number."""

import random
import re
import unicodedata
from collections.abc import Callable, Iterable

from games.engine.cards import DECK, RANKS, Card
from games.engine.errors import MalformedInputError
from games.engine.language import gettext

MAX_NUMBER_DIGITS = 20
_MICROSOFT_SEEDS = 32_000  # PySolFC uses Microsoft's generator below this.
PYSOL_CLASSIC_NUMBERS = _MICROSOFT_SEEDS - 1  # With one deck, it also uses Microsoft's order.
_SEPARATORS = re.compile(r"[\s,_'’]")
# A dot separates thousands only, because "1.5" may be a fraction. A sentence's end may follow.
_NUMBER = re.compile(r"#?(ms)?(\d+|\d{1,3}(?:\.\d{3})+)[.!?;:)。]*")


def shuffled(decks: int, seed: int) -> tuple[Card, ...]:
    """The cards in the order they are dealt: the columns row by row, then the stock."""
    return shuffle_cards(DECK * decks, seed)


def shuffle_cards(cards: Iterable[Card], seed: int) -> tuple[Card, ...]:
    below = _microsoft_picker(seed) if seed < _MICROSOFT_SEEDS else _mersenne_picker(seed)
    return _shuffle(list(cards), below)


def classic_deal(number: int) -> tuple[Card, ...]:
    """One deck, as Microsoft's FreeCell shuffles it."""
    return _shuffle([rank + suit for rank in RANKS for suit in "CDHS"], _microsoft_picker(number))


def _shuffle(cards: list[Card], below: Callable[[int], int]) -> tuple[Card, ...]:
    for i in range(len(cards) - 1, 0, -1):
        j = below(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def parse_deal_number(text: str, classic_numbers: int = 0) -> int:
    """Read a number as people type it: "617", "#617", "ms617", "1,234 567", "1.234", "617.".

    `classic_numbers` is the variant's.
    """
    match = _NUMBER.fullmatch(_SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).lower())
    if match is None:
        raise MalformedInputError(gettext("A deal number is a whole number, such as 617"))
    digits = "".join(str(int(digit)) for digit in match[2].replace(".", "")).lstrip("0")
    if not 1 <= len(digits) <= MAX_NUMBER_DIGITS:
        raise MalformedInputError(
            gettext("A deal number starts at 1 and has at most %(most)s digits")
            % {"most": MAX_NUMBER_DIGITS}
        )
    number = int(digits)
    if match[1] and number > (last := max(classic_numbers, _MICROSOFT_SEEDS - 1)):
        # PySolFC shuffles "ms40000" differently from "40000"; dropping the prefix would mislead.
        raise MalformedInputError(
            gettext("Numbers with “ms” in front stop at %(last)s") % {"last": last}
        )
    return number


def _microsoft_picker(seed: int) -> Callable[[int], int]:
    state = seed

    def below(limit: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**31
        return (state >> 16) % limit

    return below


def _mersenne_picker(seed: int) -> Callable[[int], int]:
    # Python keeps the sequence of random() stable; randrange and shuffle pick differently.
    generator = random.Random(seed)
    return lambda limit: int(generator.random() * limit)
