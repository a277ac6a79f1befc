"""Dates, places and lists in the reader's language. `js/common/format.js` has the client's."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from django.utils import dateformat
from django.utils.translation import gettext, pgettext

DateStyle = Literal["numeric", "short", "long", "full", "weekday", "month", "moment"]


def local_date(day: date, style: DateStyle) -> str:
    patterns = {
        # Translators: The date formats use the letters of Django's "date" filter.
        "numeric": pgettext("date format", "Y-m-d"),
        "short": pgettext("date format", "j M Y"),
        "long": pgettext("date format", "j F Y"),
        "full": pgettext("date format", "l j F Y"),
        "weekday": pgettext("date format", "l j F"),
        "month": pgettext("date format", "F Y"),
        "moment": pgettext("date format", "D j M, H:i"),
    }
    # Translators: The first of a month, in the same letters. A backslash keeps a letter as it is.
    number = pgettext("date format", "j") if day.day == 1 else "j"
    return dateformat.format(day, patterns[style].replace("j", number))


def ordinal(place: int) -> str:
    if place == 1:
        return pgettext("place", "1st")
    ending = 0 if place % 100 in (11, 12, 13) else place % 10
    patterns = {
        # Translators: From the 21st on. Most languages write this and the next three alike.
        1: pgettext("place", "%(place)sst"),
        2: pgettext("place", "%(place)snd"),
        3: pgettext("place", "%(place)srd"),
    }
    return (patterns.get(ending) or pgettext("place", "%(place)sth")) % {"place": place}


def and_list(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return gettext("%(others)s and %(last)s") % {"others": ", ".join(items[:-1]), "last": items[-1]}
