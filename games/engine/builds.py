"""How a pile builds: which card it takes next, and why it refuses the others."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from games.engine.cards import DECK, Card, colour, shift
from games.engine.wording import builds as wording
from games.engine.wording.cards import a_rank

PileKind = Literal["column", "cell", "foundation"]

EMPTY = ""  # Stands for the top card of a pile that has none.


@dataclass(frozen=True)
class Build:
    direction: Literal["up", "down", "up or down"]
    by_suit: bool
    starts_with: str | None = None  # The rank that starts the pile; None for any card.
    ends_with: str | None = None  # The rank that ends the pile; None if it wraps without end.
    alternate_colours: bool = False
    holds_one: bool = False
    only: str | None = None  # The ranks that it takes, whatever lies on top.

    @cached_property
    def takes(self) -> dict[Card, frozenset[Card]]:
        """For each top card, and for EMPTY, the cards that may go on it."""
        if self.only is not None:
            return dict.fromkeys((*DECK, EMPTY), frozenset(c for c in DECK if c[0] in self.only))
        table = {top: self._followers(top) for top in DECK}
        table[EMPTY] = frozenset(card for card in DECK if self.starts_with in (None, card[0]))
        return table

    @property
    def summary(self) -> str:
        """As in "down by suit". Like all text here, it is in the reader's language."""
        return wording.summary(self)

    @property
    def first_card(self) -> str:
        return wording.first_card(self)

    @property
    def last_card(self) -> str | None:
        return a_rank(self.ends_with) if self.ends_with else None

    @property
    def corner(self) -> str | None:
        """Describe how the ranks wrap around, or return None if they do not."""
        return wording.corner(self)

    def explain(self, kind: PileKind, top: Card, *, is_general: bool = True) -> str:
        """What a pile takes, for a player whose card it refused.

        `is_general` says that every pile of its kind builds in this way.
        """
        return wording.refusal(self, kind, top, is_general=is_general)

    def _followers(self, top: Card) -> frozenset[Card]:
        ranks = ""
        if not self.holds_one and top[0] != self.ends_with:
            ranks += shift(top[0], -1 if self.direction == "down" else 1)
        if self.direction == "up or down" and shift(top[0], -1) != self.ends_with:
            ranks += shift(top[0], -1)  # Going down, it does not cross the end either.
        return frozenset(card for card in DECK if card[0] in ranks and self._suits_fit(top, card))

    def _suits_fit(self, top: Card, card: Card) -> bool:
        if self.alternate_colours:
            return colour(card) != colour(top)
        return card[1] == top[1] or not self.by_suit


class PileRule(NamedTuple):
    """Neighbouring piles that build alike."""

    kind: PileKind
    first: int  # Counted from 1.
    last: int
    is_general: bool  # They are all the piles of their kind.
    build: Build

    def sentence(self, how: str = "") -> str:
        """With no full stop. `how` stands in for the build's summary, such as to mark it up."""
        return wording.state_rule(self, how or self.build.summary)


def pile_rules(kind: PileKind, builds: tuple[Build, ...]) -> tuple[PileRule, ...]:
    rules, last = [], 0
    for build, alike in groupby(builds):
        first, last = last + 1, last + len(list(alike))
        rules.append(PileRule(kind, first, last, last - first + 1 == len(builds), build))
    return tuple(rules)


CELL = Build("down", by_suit=False, holds_one=True)
CLOSED = Build("down", by_suit=False, only="")  # No move puts a card on it.
UP_BY_SUIT = Build("up", by_suit=True, starts_with="A", ends_with="K")
DOWN_BY_SUIT = Build("down", by_suit=True, ends_with="A")
