"""A player's view of a game. It is all that the coach is ever given."""

from collections import Counter
from functools import reduce
from itertools import chain
from typing import NamedTuple, Self

from games.engine import moves
from games.engine.builds import EMPTY
from games.engine.cards import DECK, Card, card_name
from games.engine.errors import MalformedInputError
from games.engine.notation import Move
from games.engine.position import Pile, Position
from games.engine.variants import WASTE, Variant, find_variant


class View(NamedTuple):
    variant: Variant
    piles: tuple[Pile, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(position.variant, position.piles)

    @property
    def unseen(self) -> Counter[Card]:
        return Counter(DECK * self.variant.decks) - Counter(chain(*self.piles))

    @property
    def stock_left(self) -> int:
        return self.variant.card_count - sum(map(len, self.piles))

    @property
    def position(self) -> Position:
        """For the engine to make moves on. Its stock has the right size, and only blank cards."""
        size = self.variant.stock_count
        return Position(self.variant, self.piles, (EMPTY,) * size, size - self.stock_left)

    @property
    def empty_columns(self) -> list[int]:
        return [pile for pile in self.variant.column_piles if not self.piles[pile]]

    def after(self, line: list[Move]) -> Self:
        """The line must hold no draw."""
        return self.of(reduce(moves.make, line, self.position))

    def as_state(self) -> dict[str, object]:
        piles = dict(zip(self.variant.pile_names, map(list, self.piles), strict=True))
        return {"variant": self.variant.id, "piles": piles, "stock": self.stock_left}


def read_view(state: object) -> View:
    """Read `variant`, `piles` and `stock` from a state as the API sends it."""
    if not isinstance(state, dict) or not isinstance(state.get("variant"), str):
        raise MalformedInputError('A state is an object with "variant", "piles" and "stock"')
    variant, stock = find_variant(state["variant"]), state.get("stock")
    view = View(variant, _read_piles(variant, state.get("piles")))
    for card, count in Counter(chain(*view.piles)).items():
        if count > variant.decks:
            raise MalformedInputError(
                f"The {card_name(card)} is there {count} times, "
                f"but {variant.name} has {variant.decks} decks"
            )
    if variant.is_open and view.piles[WASTE]:
        raise MalformedInputError(f"{variant.name} has no waste")
    for pile in (*variant.cell_piles, *variant.foundation_piles):
        for top, card in zip((EMPTY, *view.piles[pile]), view.piles[pile], strict=False):
            if card not in variant.takes(pile, top):
                name = variant.pile_names[pile]
                raise MalformedInputError(f"{name} is impossible. {variant.refusal(pile, top)}")
    if type(stock) is not int or not 0 <= stock <= variant.stock_count:
        raise MalformedInputError(f'"stock" is a count from 0 to {variant.stock_count}')
    if stock != view.stock_left:
        raise MalformedInputError(
            f'The piles leave {view.stock_left} cards for "stock", not {stock}'
        )
    return view


def _read_piles(variant: Variant, piles: object) -> tuple[Pile, ...]:
    """A pile that is left out is empty."""
    if not isinstance(piles, dict) or not all(isinstance(each, list) for each in piles.values()):
        raise MalformedInputError('"piles" has a list of cards for each pile, from the bottom up')
    named = {name.strip().lower(): cards for name, cards in piles.items()}
    for name in named:
        if name not in variant.pile_index:
            raise MalformedInputError(f"{variant.name} has no pile {name[:20]!r}")
    return tuple(tuple(map(_read_card, named.get(name, ()))) for name in variant.pile_names)


def _read_card(text: object) -> Card:
    card = str(text).strip().upper().replace("10", "T")
    if card not in DECK:
        raise MalformedInputError(f"{str(text)[:20]!r} is not a card. Write one as TD or AS")
    return card
