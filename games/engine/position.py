"""Where every card lies. Positions are immutable and know no rules."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.builds import EMPTY
from games.engine.cards import Card
from games.engine.variants import WASTE, Variant

Pile = tuple[Card, ...]  # Bottom to top.


class Position(NamedTuple):
    variant: Variant
    piles: tuple[Pile, ...]
    stock: Pile  # The stock as dealt, in the order drawn. Secret from `drawn` on.
    drawn: int = 0

    @classmethod
    def deal(cls, variant: Variant, cards: Sequence[Card]) -> "Position":
        width = len(variant.columns)
        dealt = width * variant.rows
        columns = (tuple(cards[column:dealt:width]) for column in range(width))
        in_cells = dict(zip(variant.dealt_cells, cards[dealt:], strict=False))
        cells = ((in_cells[n],) if n in in_cells else () for n in range(1, variant.cells + 1))
        foundations = (() for _ in variant.foundations)
        stock = tuple(cards[dealt + len(in_cells) :])
        return cls(variant, ((), *columns, *cells, *foundations), stock)

    @classmethod
    def numbered(cls, variant: Variant, number: int) -> "Position":
        return cls.deal(variant, variant.shuffled(number))

    @property
    def stock_left(self) -> int:
        return len(self.stock) - self.drawn

    @property
    def score(self) -> int:
        return sum(map(len, self.piles[self.variant.foundation_piles.start :]))

    def top(self, pile: int) -> Card:
        cards = self.piles[pile]
        return cards[-1] if cards else EMPTY

    def transfer(self, source: int, target: int) -> "Position":
        piles = list(self.piles)
        piles[target] += piles[source][-1:]
        piles[source] = piles[source][:-1]
        return Position(self.variant, tuple(piles), self.stock, self.drawn)

    def draw(self) -> "Position":
        waste = (*self.piles[WASTE], self.stock[self.drawn])
        return Position(self.variant, (waste, *self.piles[1:]), self.stock, self.drawn + 1)

    def undraw(self) -> "Position":
        waste = self.piles[WASTE][:-1]
        return Position(self.variant, (waste, *self.piles[1:]), self.stock, self.drawn - 1)
