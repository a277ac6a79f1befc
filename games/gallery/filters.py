"""Narrowing the gallery. `js/gallery/filters.js` does the same in the browser, without a reload."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine.errors import MalformedInputError
from games.engine.variants import VARIANTS, Variant

LONGEST_SEARCH = 100
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 8: "eight"}
_NUMBERS |= {40: "forty", 60: "sixty", 80: "eighty"}


class Filter(NamedTuple):
    name: str  # In the query, and among a game's traits.
    label: str
    choices: dict[str, str]  # Each value with its label.
    chosen: str  # Empty for any.


class Wanted(NamedTuple):
    search: str
    filters: list[Filter]

    def matches(self, variant: Variant) -> bool:
        has, text = traits(variant), search_text(variant)
        return all(each.chosen in ("", has[each.name]) for each in self.filters) and all(
            _plain(word) in text for word in self.search.split()
        )


def read(query: Mapping[str, str]) -> Wanted:
    def one(name: str, label: str, choices: dict[str, str], refusal: str) -> Filter:
        text = query.get(name, "").strip()
        if text and slugify(text) not in choices:
            raise MalformedInputError(refusal % {"choices": ", ".join(choices)})
        return Filter(name, label, choices, slugify(text))

    # The values stay English, so that an address works for a reader of any language.
    families = {slugify(each.family): each.family_title for each in VARIANTS.values()}
    lengths = {"short": _("Under 10 min"), "medium": _("10 to 15 min"), "long": _("Over 15 min")}
    chances = {
        "good": pgettext("chance of winning", "Good"),
        "fair": pgettext("chance of winning", "Fair"),
        "slim": pgettext("chance of winning", "Slim"),
    }
    filters = [
        one(
            "family",
            _("Family"),
            families,
            _("There is no such family. Choose one of: %(choices)s"),
        ),
        one(
            "length",
            pgettext("of a game", "Length"),
            lengths,
            _("There is no such length. Choose one of: %(choices)s"),
        ),
        one(
            "chance",
            _("Chance of winning"),
            chances,
            _("There is no such chance of winning. Choose one of: %(choices)s"),
        ),
    ]
    return Wanted(query.get("q", "").strip()[:LONGEST_SEARCH], filters)


def traits(variant: Variant) -> dict[str, str]:
    """The game's value for each filter."""
    length = "short" if variant.minutes < 10 else "medium" if variant.minutes <= 15 else "long"
    return {"family": slugify(variant.family), "length": length, "chance": _chance(variant)}


def search_text(variant: Variant) -> str:
    """Every word of a search must be part of this. English finds a game in every language."""
    words = [variant.name, variant.id, variant.family, "solitaire", "patience"]
    # Translators: The usual words for such games. A search may add them to a game's name.
    words += [
        variant.title,
        variant.family_title,
        *pgettext("search", "solitaire patience").split(),
    ]
    if variant.stock.redeals is None:  # Such games are known by how many cards they draw.
        count = variant.stock.cards
        words += [f"draw {count}", f"turn {count}", f"draw {_NUMBERS.get(count, '')}"]
    name = variant.name.lower().split()
    words += [str(number) for number, word in _NUMBERS.items() if word in name]
    return " ".join(dict.fromkeys(map(_plain, words)))


def _chance(variant: Variant) -> str:
    if variant.win_rate is None:
        return ""
    return "good" if variant.win_rate >= 60 else "fair" if variant.win_rate >= 15 else "slim"


def _plain(text: str) -> str:
    """Decomposing the text parts the accents from their letters."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).lower())
