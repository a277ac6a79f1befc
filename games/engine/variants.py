"""The games on offer. A variant is data: the rest of the engine names none of them."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from games.engine.builds import Build, PileKind
from games.engine.cards import DECK, Card
from games.engine.errors import MalformedInputError

WASTE = 0  # Piles are indexed: the waste, then the columns, then the foundations.


class Group(NamedTuple):
    """Neighbouring piles with one rule, for a sentence that states it."""

    subject: str  # With its verb: "columns 1 to 3 build".
    build: Build


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name: str
    decks: int
    rows: int  # Cards dealt to each column.
    columns: tuple[Build, ...]
    foundations: tuple[Build, ...]
    pitch: str = ""  # A sentence or two for the home page.
    is_main: bool = False  # The others are shown smaller, as "more games".

    @cached_property
    def card_count(self) -> int:
        return self.decks * len(DECK)

    @cached_property
    def stock_count(self) -> int:
        return self.card_count - self.rows * len(self.columns)

    @cached_property
    def column_groups(self) -> tuple[Group, ...]:
        return _groups("column", self.columns)

    @cached_property
    def foundation_groups(self) -> tuple[Group, ...]:
        return _groups("foundation", self.foundations)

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

    @cached_property
    def builds_by_suit(self) -> bool:
        """Whether any pile does. If none does, suits make no difference to the game."""
        return any(build.by_suit for build in self.builds.values())

    def takes(self, pile: int, top: Card) -> frozenset[Card]:
        return self.builds[pile].takes[top]

    def refusal(self, pile: int, top: Card) -> str:
        """Why the pile refuses every card that it does not take."""
        build = self.builds[pile]
        if pile in self.column_piles:
            return build.explain("column", top, is_general=len(self.column_groups) == 1)
        return build.explain("foundation", top, is_general=len(self.foundation_groups) == 1)


def _groups(kind: PileKind, builds: tuple[Build, ...]) -> tuple[Group, ...]:
    groups, last = [], 0
    for build, alike in groupby(builds):
        first, last = last + 1, last + len(list(alike))
        if last - first + 1 == len(builds):
            subject = f"{kind}s build"
        elif first == last:
            subject = f"{kind} {first} builds"
        else:
            subject = f"{kind}s {first} {'and' if last == first + 1 else 'to'} {last} build"
        groups.append(Group(subject, build))
    return tuple(groups)


VARIANTS: dict[str, Variant] = {}  # In the order in which the site shows them.


def offer(variant: Variant) -> Variant:
    """Put a game on the site."""
    if variant.id in VARIANTS:
        raise ValueError(f"Two games have the id {variant.id}")
    VARIANTS[variant.id] = variant
    return variant


def find_variant(text: str) -> Variant:
    """The variant with this id or name, in any case and spacing."""
    variant = VARIANTS.get(re.sub(r"[\s_-]+", "-", text.strip().lower()))
    if variant is None:
        raise MalformedInputError(f"There is no such game. Choose one of: {', '.join(VARIANTS)}")
    return variant


SIXTY_THIEVES = offer(
    Variant(
        id="sixty-thieves",
        name="Sixty Thieves",
        pitch="Three decks, twelve columns, one card at a time. A good player wins about one "
        "game in twenty.",
        is_main=True,
        decks=3,
        rows=5,
        columns=(Build("down", by_suit=True, ends_with="A"),) * 12,
        foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 12,
    )
)

PENTA = offer(
    Variant(
        id="penta",
        name="Penta",
        pitch="Two decks, three columns, and suits do not matter. Quick to play, and tight from "
        "the first card to the last.",
        is_main=True,
        decks=2,
        rows=1,
        columns=(Build("down", by_suit=False, ends_with="A"),) * 3,
        # Four runs hold only half of the 104 cards, so an Ace follows a King.
        foundations=(Build("up", by_suit=False, starts_with="A"),) * 4,
    )
)

FORTY_THIEVES = offer(
    Variant(
        id="forty-thieves",
        name="Forty Thieves",
        pitch="The classic: two decks, ten columns, and little room to move.",
        decks=2,
        rows=4,
        columns=(Build("down", by_suit=True, ends_with="A"),) * 10,
        foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 8,
    )
)

PENTA_FIVES = offer(
    Variant(
        id="penta-fives",
        name="Penta Fives",
        pitch="Penta both ways: half the piles build up, and half build down.",
        decks=2,
        rows=1,
        columns=(Build("down", by_suit=False),) * 3 + (Build("up", by_suit=False),) * 3,
        foundations=(Build("up", by_suit=False, starts_with="5", ends_with="4"),) * 4
        + (Build("down", by_suit=False, starts_with="5", ends_with="6"),) * 4,
    )
)
