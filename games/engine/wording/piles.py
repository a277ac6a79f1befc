"""Refusals that name a pile. Each kind has its own sentence, for its article and its gender."""

from games.engine.language import gettext, gettext_noop, ngettext
from games.engine.rule_model import Variant

_EMPTY = {
    "waste": gettext_noop("The waste is empty"),
    "stock": gettext_noop("The stock is empty"),
    "column": gettext_noop("Column %(number)s is empty"),
    # Translators: Where one card of a layout such as the pyramid lies.
    "place": gettext_noop("Place %(number)s is empty"),
    "cell": gettext_noop("Cell %(number)s is empty"),
    "foundation": gettext_noop("Foundation %(number)s is empty"),
}
_GIVES_ONE = {
    "waste": gettext_noop("Cards leave the waste one at a time"),
    "stock": gettext_noop("Cards leave the stock one at a time"),
    "cell": gettext_noop("Cards leave cell %(number)s one at a time"),
    "foundation": gettext_noop("Cards leave foundation %(number)s one at a time"),
}
_TAKES_ONE = {
    "waste": gettext_noop("Cards go to the waste one at a time"),
    "cell": gettext_noop("Cards go to cell %(number)s one at a time"),
    "foundation": gettext_noop("Cards go to foundation %(number)s one at a time"),
}


def is_empty(variant: Variant, pile: int) -> str:
    return _about(variant, pile, _EMPTY)


def gives_one_card(variant: Variant, pile: int) -> str:
    return _about(variant, pile, _GIVES_ONE)


def takes_one_card(variant: Variant, pile: int) -> str:
    return _about(variant, pile, _TAKES_ONE)


def no_such_pile(variant: Variant, name: str) -> str:
    width, cells, homes = len(variant.columns), variant.cells, len(variant.foundations)
    if variant.places:
        columns = ngettext("%(count)s place", "%(count)s places", width)
    else:
        columns = ngettext("%(count)s column", "%(count)s columns", width)
    foundations = ngettext("%(count)s foundation", "%(count)s foundations", homes)
    if cells:
        sentence = gettext(
            "There is no pile %(pile)s: %(game)s has %(columns)s, %(cells)s and %(foundations)s"
        )
    elif homes:
        sentence = gettext(
            "There is no pile %(pile)s: %(game)s has %(columns)s and %(foundations)s"
        )
    else:
        sentence = gettext("There is no pile %(pile)s: %(game)s has %(columns)s and no foundations")
    return sentence % {
        "pile": name,
        "game": variant.title,
        "columns": columns % {"count": width},
        "cells": ngettext("%(count)s cell", "%(count)s cells", cells) % {"count": cells},
        "foundations": foundations % {"count": homes},
    }


def _about(variant: Variant, pile: int, sentences: dict[str, str]) -> str:
    kind = variant.kind_of(pile)
    sentence = sentences["place" if variant.places and kind == "column" else kind]
    return gettext(sentence) % {"number": variant.pile_names[pile][1:]}
