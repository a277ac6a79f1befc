"""How a game is declared. The rest of the engine reads this data, and names no game."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from games.engine import shuffle
from games.engine.builds import CELL, Build, PileKind
from games.engine.cards import DECK, Card

WASTE = 0  # Piles are indexed: the waste, the columns, the cells, then the foundations.
MOST_CELLS = MOST_COLUMNS_WITH_CELLS = 12


class Group(NamedTuple):
    """Neighbouring piles with one rule, for a sentence that states it."""

    subject: str  # With its verb: "columns 1 to 3 build".
    build: Build


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name: str
    decks: int
    rows: int  # Cards dealt to each column, for as long as they last.
    columns: tuple[Build, ...]
    foundations: tuple[Build, ...]
    pitch: str = ""  # A sentence or two for the home page.
    is_main: bool = False  # The others are shown smaller, as "more games".
    cells: int = 0  # Places for one card each.
    dealt_cells: tuple[int, ...] = ()  # Those that get a card after the columns, counted from 1.
    classic_numbers: int = 0  # Deal numbers up to this give Microsoft's order of the cards.
    ranks_by_moves: bool = False  # Nearly every deal is won, so a score alone says little.
    has_daily: bool = True
    prefills_pool: bool = True  # If not, winnable deals are looked for once the game is played.
    family: str = "Other games"
    minutes: int = 10  # About how long a game takes.
    win_rate: int | None = None  # The share of shuffles that the coach's best level wins, in 100.
    grade_wins: tuple[int, int] = (0, 13)  # In 16 plays: at most if hard, and at least if easy.
    coach_rollouts: bool = False  # Whether the best level gains enough by playing options out.

    def __post_init__(self) -> None:
        """Refuses a declaration that the solver would get wrong."""
        if self.cells and not self._is_like_freecell():
            raise ValueError(
                "A game with cells deals all of one deck, and has at most 12 cells and 12 columns. "
                "The columns all build down to the Ace, and four foundations build up by suit"
            )
        if not self.cells and any(build.alternate_colours for build in self.builds.values()):
            raise ValueError("Only a game with cells can build in alternating colours")

    def _is_like_freecell(self) -> bool:
        column = self.columns[0]
        return (
            self.decks == 1
            and self.is_open
            and self.cells <= MOST_CELLS
            and len(self.columns) <= MOST_COLUMNS_WITH_CELLS
            and set(self.columns) == {column}
            and (column.direction, column.ends_with) == ("down", "A")
            and self.foundations == (Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 4
        )

    @cached_property
    def card_count(self) -> int:
        return self.decks * len(DECK)

    @cached_property
    def stock_count(self) -> int:
        return max(0, self.card_count - self.rows * len(self.columns) - len(self.dealt_cells))

    @cached_property
    def is_open(self) -> bool:
        """Whether every card is face up from the start."""
        return not self.stock_count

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
    def cell_piles(self) -> range:
        return range(self.column_piles.stop, self.column_piles.stop + self.cells)

    @cached_property
    def foundation_piles(self) -> range:
        return range(self.cell_piles.stop, self.cell_piles.stop + len(self.foundations))

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        columns = (f"t{n + 1}" for n in range(len(self.columns)))
        cells = (f"c{n + 1}" for n in range(self.cells))
        foundations = (f"f{n + 1}" for n in range(len(self.foundations)))
        return ("w", *columns, *cells, *foundations)

    @cached_property
    def pile_index(self) -> dict[str, int]:
        return {name: pile for pile, name in enumerate(self.pile_names)}

    @cached_property
    def builds(self) -> dict[int, Build]:
        """The rule of every pile that a card can be moved to."""
        return dict(enumerate((*self.columns, *[CELL] * self.cells, *self.foundations), start=1))

    @cached_property
    def builds_by_suit(self) -> bool:
        """Whether any pile does."""
        return any(build.by_suit for build in self.builds.values())

    @cached_property
    def suits_matter(self) -> bool:
        return any(build.by_suit or build.alternate_colours for build in self.builds.values())

    def shuffled(self, seed: int) -> tuple[Card, ...]:
        """The cards of this deal number or seed, in the order in which they are dealt."""
        if seed <= self.classic_numbers:
            return shuffle.classic_deal(seed)
        return shuffle.shuffled(self.decks, seed)

    def kind_of(self, pile: int) -> PileKind | Literal["waste"]:
        if pile in self.column_piles:
            return "column"
        if pile in self.cell_piles:
            return "cell"
        return "waste" if pile == WASTE else "foundation"

    def describe(self, pile: int) -> str:
        """The pile in a sentence: "the waste", "cell 2"."""
        number = self.pile_names[pile][1:]
        return f"{self.kind_of(pile)} {number}" if number else "the waste"

    def takes(self, pile: int, top: Card) -> frozenset[Card]:
        return self.builds[pile].takes[top]

    def refusal(self, pile: int, top: Card) -> str:
        """Why the pile refuses every card that it does not take."""
        build = self.builds[pile]
        if pile in self.cell_piles:
            return "A cell holds only one card"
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
