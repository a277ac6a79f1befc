"""Narrowing the gallery. `js/gallery/filters.js` does the same in the browser, without a reload."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.text import slugify

from games.common import game_lists
from games.engine.errors import MalformedInputError
from games.engine.variants import Variant

LONGEST_SEARCH = 100
_LENGTHS = {"short": "Under 10 min", "medium": "10 to 15 min", "long": "Over 15 min"}
_CHANCES = {"good": "Good", "fair": "Fair", "slim": "Slim"}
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
    def one(name: str, label: str, choices: dict[str, str]) -> Filter:
        text = query.get(name, "").strip()
        if text and slugify(text) not in choices:
            raise MalformedInputError(
                f"There is no such {label.lower()}. Choose one of: {', '.join(choices)}"
            )
        return Filter(name, label, choices, slugify(text))

    families = {slugify(family): family for family in game_lists.families()}
    filters = [
        one("family", "Family", families),
        one("length", "Length", _LENGTHS),
        one("chance", "Chance of winning", _CHANCES),
    ]
    return Wanted(query.get("q", "").strip()[:LONGEST_SEARCH], filters)


def traits(variant: Variant) -> dict[str, str]:
    """The game's value for each filter."""
    length = "short" if variant.minutes < 10 else "medium" if variant.minutes <= 15 else "long"
    return {"family": slugify(variant.family), "length": length, "chance": _chance(variant)}


def search_text(variant: Variant) -> str:
    """Every word of a search must be part of this."""
    words = [variant.name, variant.id, variant.family, "solitaire", "patience"]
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
    return re.sub(r"[\W_]", "", text.lower())
