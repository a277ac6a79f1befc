"""How a pile builds: which card it takes next, and why it refuses the others."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from games.engine.cards import DECK, SUITS, Card, card_name, rank_name, shift, with_article

PileKind = Literal["column", "foundation"]

EMPTY = ""  # Stands for the top card of a pile that has none.


@dataclass(frozen=True)
class Build:
    direction: Literal["up", "down"]
    by_suit: bool
    starts_with: str | None = None  # The rank that starts the pile; None for any card.
    ends_with: str | None = None  # The rank that closes it; None to go round for ever.

    @cached_property
    def takes(self) -> dict[Card, frozenset[Card]]:
        """For each top card, and for EMPTY, the cards that may go on it."""
        table = {top: self._followers(top) for top in DECK}
        table[EMPTY] = frozenset(card for card in DECK if self.starts_with in (None, card[0]))
        return table

    @property
    def summary(self) -> str:
        return f"{self.direction} {'by suit' if self.by_suit else 'in any suit'}"

    def explain(self, kind: PileKind, top: Card) -> str:
        """What a pile of this kind takes, for a player whose card it refused."""
        if top == EMPTY:
            first = with_article(rank_name(self.starts_with)) if self.starts_with else "any card"
            return f"An empty {kind} takes only {first}"
        rule = f"{kind.capitalize()}s build {self.summary}"
        if not self.takes[top]:
            return f"{rule}: nothing goes on {with_article(rank_name(top[0]))}"
        follower = min(self.takes[top])
        wanted = card_name(follower) if self.by_suit else rank_name(follower[0])
        return f"{rule}: the {card_name(top)} takes only {with_article(wanted)}"

    def _followers(self, top: Card) -> frozenset[Card]:
        if top[0] == self.ends_with:
            return frozenset()
        rank = shift(top[0], 1 if self.direction == "up" else -1)
        return frozenset(rank + suit for suit in (top[1] if self.by_suit else SUITS))
