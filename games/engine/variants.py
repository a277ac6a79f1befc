"""The games on offer. A variant is data: the rest of the engine names none of them."""

import re
from dataclasses import dataclass
from functools import cached_property

from games.engine.builds import Build
from games.engine.cards import DECK, Card
from games.engine.errors import MalformedInputError

WASTE = 0  # Piles are indexed: the waste, then the columns, then the foundations.


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name: str
    decks: int
    rows: int  # Cards dealt to each column.
    columns: tuple[Build, ...]
    foundations: tuple[Build, ...]

    @cached_property
    def card_count(self) -> int:
        return self.decks * len(DECK)

    @cached_property
    def column_piles(self) -> range:
        return range(1, 1 + len(self.columns))

    @cached_property
    def foundation_piles(self) -> range:
        return range(self.column_piles.stop, self.column_piles.stop + len(self.foundations))

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        columns = (f"t{n + 1}" for n in range(len(self.columns)))
        foundations = (f"f{n + 1}" for n in range(len(self.foundations)))
        return ("w", *columns, *foundations)

    @cached_property
    def pile_index(self) -> dict[str, int]:
        return {name: pile for pile, name in enumerate(self.pile_names)}

    @cached_property
    def builds(self) -> dict[int, Build]:
        """The rule of every pile that a card can be moved to."""
        return dict(enumerate((*self.columns, *self.foundations), start=1))

    def takes(self, pile: int, top: Card) -> frozenset[Card]:
        return self.builds[pile].takes[top]


SIXTY_THIEVES = Variant(
    id="sixty-thieves",
    name="Sixty Thieves",
    decks=3,
    rows=5,
    columns=(Build("down", by_suit=True, ends_with="A"),) * 12,
    foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 12,
)

PENTA = Variant(
    id="penta",
    name="Penta",
    decks=2,
    rows=1,
    columns=(Build("down", by_suit=False, ends_with="A"),) * 3,
    # Four runs hold only half of the 104 cards, so an Ace follows a King.
    foundations=(Build("up", by_suit=False, starts_with="A"),) * 4,
)

FORTY_THIEVES = Variant(
    id="forty-thieves",
    name="Forty Thieves",
    decks=2,
    rows=4,
    columns=(Build("down", by_suit=True, ends_with="A"),) * 10,
    foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 8,
)

PENTA_FIVES = Variant(
    id="penta-fives",
    name="Penta Fives",
    decks=2,
    rows=1,
    columns=(Build("down", by_suit=False),) * 3 + (Build("up", by_suit=False),) * 3,
    foundations=(Build("up", by_suit=False, starts_with="5", ends_with="4"),) * 4
    + (Build("down", by_suit=False, starts_with="5", ends_with="6"),) * 4,
)

VARIANTS = {variant.id: variant for variant in (SIXTY_THIEVES, PENTA, FORTY_THIEVES, PENTA_FIVES)}


def find_variant(text: str) -> Variant:
    """The variant with this id or name, in any case and spacing."""
    variant = VARIANTS.get(re.sub(r"[\s_-]+", "-", text.strip().lower()))
    if variant is None:
        raise MalformedInputError(f"There is no such game. Choose one of: {', '.join(VARIANTS)}")
    return variant
