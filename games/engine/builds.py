"""How a pile builds: which card it takes next, and why it refuses the others."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from games.engine.cards import DECK, Card, card_name, colour, rank_name, shift, with_article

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
        if self.holds_one:
            return "one card"
        if self.only is not None:
            return " or ".join(with_article(rank_name(rank)) for rank in self.only) or "no card"
        if self.alternate_colours:
            return f"{self.direction} in alternating colours"
        return f"{self.direction} {'by suit' if self.by_suit else 'in any suit'}"

    @property
    def first_card(self) -> str:
        return with_article(rank_name(self.starts_with)) if self.starts_with else "any card"

    @property
    def last_card(self) -> str | None:
        return with_article(rank_name(self.ends_with)) if self.ends_with else None

    @property
    def corner(self) -> str | None:
        """Describe how the ranks wrap around, or return None if they do not."""
        if self.direction != "down":
            return None if self.ends_with == "K" else "an Ace follows a King"
        return None if self.ends_with == "A" else "a King follows an Ace"

    def explain(self, kind: PileKind, top: Card, *, is_general: bool = True) -> str:
        """What a pile takes, for a player whose card it refused.

        `is_general` says that every pile of its kind builds in this way.
        """
        if top == EMPTY:
            if is_general:
                return f"An empty {kind} takes only {self.first_card}"
            return f"This {kind} starts with {self.first_card}"
        subject = f"{kind.capitalize()}s build" if is_general else f"This {kind} builds"
        rule = f"{subject} {self.summary}"
        if not self.takes[top]:
            return f"{rule}: nothing goes on {with_article(rank_name(top[0]))}"
        follower = min(self.takes[top])
        wanted = card_name(follower) if self.by_suit else rank_name(follower[0])
        if self.alternate_colours:
            wanted = f"{colour(follower)} {wanted}"
        return f"{rule}: the {card_name(top)} takes only {with_article(wanted)}"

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


CELL = Build("down", by_suit=False, holds_one=True)
CLOSED = Build("down", by_suit=False, only="")  # No move puts a card on it.
UP_BY_SUIT = Build("up", by_suit=True, starts_with="A", ends_with="K")
DOWN_BY_SUIT = Build("down", by_suit=True, ends_with="A")
