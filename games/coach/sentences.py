"""A reason as data, so that a worker can store it and each reader can have it in their language.

The two functions that make one have the names that xgettext looks for.
"""

from typing import NamedTuple, TypeAlias

from games.engine.cards import Card
from games.engine.language import gettext, ngettext
from games.engine.wording.cards import capitalised, the_card, the_cards

Value: TypeAlias = int | Card | list[Card]


class Sentence(NamedTuple):
    """It survives JSON. If a release rewords a message, stored ones still read well in English."""

    message: str
    plural: str | None  # If there is one, the value "count" chooses between the two.
    values: dict[str, Value]

    def __str__(self) -> str:
        count = self.values.get("count")
        if self.plural and isinstance(count, int):
            text = ngettext(self.message, self.plural, count)
        else:
            text = gettext(self.message)
        return capitalised(text % {name: _worded(value) for name, value in self.values.items()})


def gettext_lazy(message: str, **values: Value) -> Sentence:
    return Sentence(message, None, values)


def ngettext_lazy(singular: str, plural: str, count: int, **values: Value) -> Sentence:
    return Sentence(singular, plural, {"count": count, **values})


def _worded(value: Value) -> int | str:
    if isinstance(value, list):
        return the_cards(value)
    return the_card(value) if isinstance(value, str) else value
