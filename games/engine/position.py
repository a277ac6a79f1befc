"""Where every card lies. Positions are immutable and know no rules."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN, Card
from games.engine.variants import WASTE, Variant

Pile = tuple[Card, ...]  # Bottom to top.


class Position(NamedTuple):
    """`piles` holds only what a player sees. The secrets are in `stock` and `face_down`."""

    variant: Variant
    piles: tuple[Pile, ...]
    stock: Pile  # The stock of this pass, in the order drawn. In the first, secret from `drawn` on.
    drawn: int = 0
    # For each pile, the cards that were dealt face down. Such a card never moves, so each is at
    # the index of its FACE_DOWN in `piles`. It is empty in a game with none.
    face_down: tuple[Pile, ...] = ()
    redeals: int = 0  # How often the waste has been turned over.

    @classmethod
    def deal(cls, variant: Variant, cards: Sequence[Card]) -> "Position":
        piles: list[Pile] = [()] * len(variant.pile_names)
        face_down, rest = piles.copy(), iter(cards)
        for (column, is_face_down), card in zip(variant.dealt, rest, strict=False):
            piles[column] += (FACE_DOWN if is_face_down else card,)
            face_down[column] += (card,) * is_face_down
        singles = [variant.cell_piles[cell - 1] for cell in variant.dealt_cells]
        singles += [WASTE] * variant.stock.starts_waste
        for pile in (*singles, variant.stock_pile):
            if pile is not None:
                piles[pile] = tuple(islice(rest, 1))
        secrets = tuple(face_down) if variant.face_down_count else ()
        return cls(variant, tuple(piles), tuple(rest), face_down=secrets)

    @classmethod
    def numbered(cls, variant: Variant, number: int) -> "Position":
        return cls.deal(variant, variant.shuffled(number))

    @property
    def stock_left(self) -> int:
        return len(self.stock) - self.drawn

    @property
    def score(self) -> int:
        variant = self.variant
        if variant.clears_columns:
            return variant.goal - sum(map(len, self.piles[1 : variant.column_piles.stop]))
        return sum(map(len, self.piles[variant.foundation_piles.start :]))

    @property
    def is_won(self) -> bool:
        return self.score == self.variant.goal

    @property
    def stock_seen(self) -> int:
        """How many cards of the opening's stock have been drawn, in any pass."""
        return self.variant.stock_count if self.redeals else self.drawn

    @property
    def revealed(self) -> int:
        """How many cards have been shown for the first time since the opening."""
        unseen = 0 if self.redeals else self.stock_left
        if self.face_down:
            unseen += sum(cards.count(FACE_DOWN) for cards in self.piles)
        return self.variant.stock_count + self.variant.face_down_count - unseen

    @property
    def turned_up(self) -> set[tuple[int, int]]:
        """The pile and the index of each card that was dealt face down, and has been turned up."""
        return {
            (pile, index)
            for pile, cards in enumerate(self.face_down)
            for index in range(self.piles[pile].count(FACE_DOWN), len(cards))
        }

    def masked(self) -> "Position":
        """The same with every secret card blank. A move that reveals one shows it as EMPTY."""
        stock = self.stock if self.redeals else (EMPTY,) * len(self.stock)
        blanks = tuple((EMPTY,) * len(cards) for cards in self.face_down)
        return self._replace(stock=stock, face_down=blanks)

    def top(self, pile: int) -> Card:
        cards = self.piles[pile]
        return cards[-1] if cards else EMPTY

    def is_covered(self, pile: int) -> bool:
        return any(self.piles[each] for each in self.variant.covered_by.get(pile, ()))

    def transfer(self, source: int, target: int, cards: int = 1) -> "Position":
        piles = list(self.piles)
        piles[target] += piles[source][-cards:]
        piles[source] = piles[source][:-cards]
        return self._with(piles, self.drawn)

    def draw(self, target: int = WASTE, cards: int = 1) -> "Position":
        piles = list(self.piles)
        piles[target] += self.stock[self.drawn : self.drawn + cards]
        return self._with(piles, self.drawn + cards)

    def undraw(self) -> "Position":
        return self._with([self.piles[WASTE][:-1], *self.piles[1:]], self.drawn - 1)

    def turn_up(self, pile: int) -> "Position":
        piles, below = list(self.piles), self.piles[pile][:-1]
        piles[pile] = (*below, self.face_down[pile][len(below)])
        return self._with(piles, self.drawn)

    def redeal(self) -> "Position":
        piles, stock = ((), *self.piles[1:]), self.piles[WASTE]
        return self._replace(piles=piles, stock=stock, drawn=0, redeals=self.redeals + 1)

    def _with(self, piles: list[Pile], drawn: int) -> "Position":
        return Position(self.variant, tuple(piles), self.stock, drawn, self.face_down, self.redeals)
