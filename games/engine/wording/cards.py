"""Cards as noun phrases for a sentence.

An article depends on the rank, by its sound in English and by its gender elsewhere. So each
named rank has messages of its own.
"""

from collections.abc import Iterable, Sequence
from functools import reduce

from games.engine.cards import Card, card_name, colour, rank_name
from games.engine.language import gettext, pgettext


def capitalised(sentence: str) -> str:
    """For one that may begin with a card."""
    return sentence[:1].upper() + sentence[1:]


def the_card(card: Card) -> str:
    """As in "the Q♥"."""
    match card[0]:
        case "A":
            # Translators: A card as printed, such as "A♠". Use a form that fits anywhere in a
            # sentence. If articles have cases in your language, leave the article out.
            phrase = pgettext("Ace", "the %(card)s")
        case "J":
            phrase = pgettext("Jack", "the %(card)s")
        case "Q":
            phrase = pgettext("Queen", "the %(card)s")
        case "K":
            phrase = pgettext("King", "the %(card)s")
        case _:
            phrase = pgettext("2 to 10", "the %(card)s")
    return phrase % {"card": card_name(card)}


def the_cards(cards: Sequence[Card]) -> str:
    """As in "the 8♣ and the 5♥"."""
    both = gettext("%(others)s and %(last)s")
    return reduce(
        lambda others, last: both % {"others": others, "last": last}, map(the_card, cards)
    )


def the_card_in_words(card: Card) -> str:
    """As in "the Queen of hearts"."""
    suits = {
        "S": pgettext("suit", "spades"),
        "H": pgettext("suit", "hearts"),
        "C": pgettext("suit", "clubs"),
        "D": pgettext("suit", "diamonds"),
    }
    phrases = {
        "A": gettext("the Ace of %(suit)s"),
        "J": gettext("the Jack of %(suit)s"),
        "Q": gettext("the Queen of %(suit)s"),
        "K": gettext("the King of %(suit)s"),
    }
    phrase = phrases.get(card[0]) or gettext("the %(number)s of %(suit)s")
    return phrase % {"number": rank_name(card[0]), "suit": suits[card[1]]}


def a_card(card: Card) -> str:
    """As in "a Q♥"."""
    match card[0]:
        case "A":
            phrase = pgettext("Ace", "an %(card)s")
        case "8":
            phrase = pgettext("8", "an %(card)s")
        case "J":
            phrase = pgettext("Jack", "a %(card)s")
        case "Q":
            phrase = pgettext("Queen", "a %(card)s")
        case "K":
            phrase = pgettext("King", "a %(card)s")
        case _:
            phrase = pgettext("2 to 10", "a %(card)s")
    return phrase % {"card": card_name(card)}


def a_rank(rank: str) -> str:
    """As in "a Queen"."""
    match rank:
        case "A":
            # Translators: A "rank in a rule" has one form for all sentences. If your language has
            # cases, choose one, and word the sentences around it. German uses the nominative.
            return pgettext("rank in a rule", "an Ace")
        case "8":
            return pgettext("rank in a rule", "an 8")
        case "J":
            return pgettext("rank in a rule", "a Jack")
        case "Q":
            return pgettext("rank in a rule", "a Queen")
        case "K":
            return pgettext("rank in a rule", "a King")
    return pgettext("rank in a rule", "a %(number)s") % {"number": rank_name(rank)}


def any_of(ranks: Iterable[str]) -> str:
    """As in "a 6 or an 8"."""
    if not (phrases := [*map(a_rank, ranks)]):
        return pgettext("rank in a rule", "no card")
    either = pgettext("rank in a rule", "%(others)s or %(last)s")
    return reduce(lambda others, last: either % {"others": others, "last": last}, phrases)


def a_rank_in_colour(card: Card) -> str:
    """As in "a red Queen"."""
    match colour(card), card[0]:
        case "red", "A":
            return pgettext("rank in a rule", "a red Ace")
        case "red", "J":
            return pgettext("rank in a rule", "a red Jack")
        case "red", "Q":
            return pgettext("rank in a rule", "a red Queen")
        case "red", "K":
            return pgettext("rank in a rule", "a red King")
        case "red", _:
            return pgettext("rank in a rule", "a red %(number)s") % {"number": rank_name(card[0])}
        case _, "A":
            return pgettext("rank in a rule", "a black Ace")
        case _, "J":
            return pgettext("rank in a rule", "a black Jack")
        case _, "Q":
            return pgettext("rank in a rule", "a black Queen")
        case _, "K":
            return pgettext("rank in a rule", "a black King")
    return pgettext("rank in a rule", "a black %(number)s") % {"number": rank_name(card[0])}
