"""A player's view of a game. It is all that the coach is ever given."""

from collections import Counter
from functools import reduce
from itertools import chain
from typing import NamedTuple, Self

from games.engine import moves
from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN, Card
from games.engine.notation import Move
from games.engine.position import Pile, Position
from games.engine.variants import Variant


class View(NamedTuple):
    variant: Variant
    piles: tuple[Pile, ...]
    redeals: int = 0
    known_stock: Pile = ()  # After a redeal, the player has seen every card of it.

    @classmethod
    def of(cls, position: Position) -> Self:
        known = position.stock[position.drawn :] if position.redeals else ()
        return cls(position.variant, position.piles, position.redeals, known)

    @property
    def unseen(self) -> Counter[Card]:
        return Counter(self.variant.cards) - Counter(chain(*self.piles, self.known_stock))

    @property
    def stock_left(self) -> int:
        return self.variant.card_count - sum(map(len, self.piles))

    @property
    def position(self) -> Position:
        """For the engine to make moves on. Every card that has not been seen is blank."""
        variant, piles = self.variant, self.piles
        counts = (cards.count(FACE_DOWN) for cards in piles if variant.face_down_count)
        blanks = tuple((EMPTY,) * count for count in counts)
        if self.redeals:
            return Position(variant, piles, self.known_stock, 0, blanks, self.redeals)
        size = variant.stock_count
        return Position(variant, piles, (EMPTY,) * size, size - self.stock_left, blanks)

    @property
    def empty_columns(self) -> list[int]:
        return [pile for pile in self.variant.column_piles if not self.piles[pile]]

    def after(self, line: list[Move]) -> Self:
        """No move of the line may reveal a card."""
        return self.of(reduce(moves.make, line, self.position))

    def as_state(self) -> dict[str, object]:
        piles = dict(zip(self.variant.pile_names, map(list, self.piles), strict=True))
        known = {"redeals": self.redeals, "known_stock": list(self.known_stock)}
        state = {"variant": self.variant.id, "piles": piles, "stock": self.stock_left}
        return state | known if self.redeals else state
