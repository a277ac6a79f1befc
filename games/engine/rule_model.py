"""How a game is declared. The rest of the engine reads this data, and names no game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from games.engine import shuffle
from games.engine.builds import (
    CELL,
    CLOSED,
    DOWN_BY_SUIT,
    UP_BY_SUIT,
    Build,
    PileKind,
    PileRule,
    pile_rules,
)
from games.engine.cards import DECK, RANKS, SUITS, Card
from games.engine.dealing import ONE_PASS, Dealt, Place, Stock, face_up
from games.engine.language import gettext, gettext_noop, pgettext
from games.engine.wording.builds import waste_refusal

# Piles are indexed: the waste, the columns, the cells, the stock's face-up card, the foundations.
WASTE = 0
PAIR_TOTAL = 13
MOST_CELLS = MOST_COLUMNS_WITH_CELLS = 12


class Group(NamedTuple):
    """A `PileRule` in English, for outside programs."""

    subject: str  # With its verb: "columns 1 to 3 build".
    build: Build


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name: str  # In English, as are `pitch` and `family`.
    decks: int
    rows: int = 0  # Face-up cards dealt to each column after `dealing`, for as long as they last.
    columns: tuple[Build, ...] = ()
    foundations: tuple[Build, ...] = ()
    pitch: str = ""  # A sentence or two for the home page.
    is_main: bool = False  # The others are shown smaller, as "more games".
    cells: int = 0  # Places for one card each.
    dealt_cells: tuple[int, ...] = ()  # Those that get a card after the columns, counted from 1.
    classic_numbers: int = 0  # Deal numbers up to this give Microsoft's order of the cards.
    ranks_by_moves: bool = False  # Nearly every deal is won, so a score alone says little.
    has_daily: bool = True
    prefills_pool: bool = True  # If not, winnable deals are looked for once the game is played.
    family: str = gettext_noop("Other games")
    minutes: int = 10  # About how long a game takes.
    win_rate: int | None = None  # The share of shuffles that the coach's best level wins, in 100.
    grade_wins: tuple[int, int] = (0, 13)  # In 16 plays: at most if hard, and at least if easy.
    coach_rollouts: bool = False  # Whether the best level gains enough by playing options out.
    suits: str = SUITS  # Those of each deck.
    dealing: tuple[Dealt, ...] = ()
    places: tuple[Place, ...] = ()  # For columns of one card that cover each other.
    stock: Stock = ONE_PASS
    waste: Build = CLOSED
    # What moves together: a run as the columns build it, a run in one suit, or any face-up cards.
    lifts: Literal["card", "run", "suit", "any"] = "card"
    foundations_give: bool = False  # Their top cards may come back to a column.
    removes_runs: bool = False  # A run from King to Ace in one suit leaves by itself.
    removes_pairs: bool = False  # Two cards that add up to 13 go to the first foundation.
    clears_columns: bool = False  # The score counts cards gone from the columns, wherever they go.

    def __post_init__(self) -> None:
        """Refuses a declaration that the solver would get wrong."""
        if self.cells and not self._is_like_freecell():
            raise ValueError(
                "A game with cells deals all of one deck, and has at most 12 cells and 12 columns. "
                "The columns all build down to the Ace, and four foundations build up by suit"
            )
        if any(not 1 <= each.column <= len(self.columns) for each in self.dealing):
            raise ValueError("A card is dealt to a column that the game does not have")
        if len(self.places) not in (0, len(self.columns)):
            raise ValueError("Either every column has a place, or none has")

    def _is_like_freecell(self) -> bool:
        column = self.columns[0]
        return (
            self.decks == 1
            and self.is_open
            and self.is_plain
            and self.cells <= MOST_CELLS
            and len(self.columns) <= MOST_COLUMNS_WITH_CELLS
            and set(self.columns) == {column}
            and (column.direction, column.ends_with) == ("down", "A")
            and self.foundations == (UP_BY_SUIT,) * 4
        )

    @property
    def title(self) -> str:
        """The name in the reader's language."""
        return gettext(self.name)

    @property
    def local_pitch(self) -> str:
        return self.pitch and gettext(self.pitch)

    @property
    def family_title(self) -> str:
        return gettext(self.family)

    @property
    def hidden_cards(self) -> str:
        """In the reader's language, for a game that hides some cards."""
        if not self.face_down_count:
            return pgettext("object of to see", "the stock")
        if self.stock_count:
            return pgettext("object of to see", "the stock and the face-down cards")
        return pgettext("object of to see", "the face-down cards")

    @cached_property
    def only_draws_reveal(self) -> bool:
        """Whether every draw shows a new card, and no other move does."""
        return not (self.face_down_count or self.stock.redeals != 0 or self.stock.shows_next)

    @property
    def is_hardly_ever_won(self) -> bool:
        """The search for a winnable deal then takes minutes."""
        return self.win_rate == 0

    @cached_property
    def card_count(self) -> int:
        return self.decks * len(DECK)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """In their order before the shuffle."""
        return tuple(rank + suit for suit in self.suits for rank in RANKS) * self.decks

    @cached_property
    def goal(self) -> int:
        """The score that wins."""
        return len(self.dealt) if self.clears_columns else self.card_count

    @cached_property
    def dealt(self) -> tuple[Dealt, ...]:
        """The cards that the columns start with, in the order in which they are dealt."""
        return (self.dealing + face_up(1, len(self.columns)) * self.rows)[: self.card_count]

    @cached_property
    def tallest_column(self) -> int:
        """In the opening."""
        columns = [each.column for each in self.dealt]
        return max(map(columns.count, self.column_piles))

    @cached_property
    def stock_count(self) -> int:
        others = len(self.dealt_cells) + self.stock.starts_waste + self.stock.shows_next
        return max(0, self.card_count - len(self.dealt) - others)

    @cached_property
    def face_down_count(self) -> int:
        return sum(each.is_face_down for each in self.dealt)

    @cached_property
    def is_open(self) -> bool:
        """Whether every card is face up from the start."""
        return not self.stock_count and not self.face_down_count

    @cached_property
    def has_waste(self) -> bool:
        return bool(self.stock_count) and self.stock.to == "waste"

    @cached_property
    def is_plain(self) -> bool:
        """Whether every move takes one card to one pile for good, and does nothing else."""
        extras = (self.foundations_give, self.removes_runs, self.removes_pairs, self.clears_columns)
        has_usual_parts = (self.stock, self.waste, self.lifts) == (ONE_PASS, CLOSED, "card")
        return has_usual_parts and not any((*extras, self.face_down_count, self.places))

    @cached_property
    def covered_by(self) -> dict[int, tuple[int, ...]]:
        """For each column that others overlap, those columns."""
        placed = list(enumerate(self.places, start=1))
        found = {pile: tuple(n for n, each in placed if each.covers(at)) for pile, at in placed}
        return {pile: covers for pile, covers in found.items() if covers}

    def run_rule(self, column: int) -> Build | None:
        """How the cards that leave this column together must be built. None if they need not be."""
        return {"any": None, "suit": DOWN_BY_SUIT}.get(self.lifts, self.builds[column])

    @cached_property
    def column_rules(self) -> tuple[PileRule, ...]:
        return pile_rules("column", self.columns)

    @cached_property
    def foundation_rules(self) -> tuple[PileRule, ...]:
        return pile_rules("foundation", self.foundations)

    @cached_property
    def column_groups(self) -> tuple[Group, ...]:
        return tuple(map(_group, self.column_rules))

    @cached_property
    def foundation_groups(self) -> tuple[Group, ...]:
        return tuple(map(_group, self.foundation_rules))

    @cached_property
    def column_piles(self) -> range:
        return range(1, 1 + len(self.columns))

    @cached_property
    def cell_piles(self) -> range:
        return range(self.column_piles.stop, self.column_piles.stop + self.cells)

    @cached_property
    def stock_pile(self) -> int | None:
        """Where the stock's next card lies, in a game that shows it."""
        return self.cell_piles.stop if self.stock.shows_next else None

    @cached_property
    def foundation_piles(self) -> range:
        first = self.cell_piles.stop + self.stock.shows_next
        return range(first, first + len(self.foundations))

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        columns = (f"t{n + 1}" for n in range(len(self.columns)))
        cells = (f"c{n + 1}" for n in range(self.cells))
        foundations = (f"f{n + 1}" for n in range(len(self.foundations)))
        return ("w", *columns, *cells, *["s"] * self.stock.shows_next, *foundations)

    @cached_property
    def pile_index(self) -> dict[str, int]:
        return {name: pile for pile, name in enumerate(self.pile_names)}

    @cached_property
    def builds(self) -> dict[int, Build]:
        """The rule of every pile. The waste is left out if only the stock deals to it."""
        between = [CELL] * self.cells + [CLOSED] * self.stock.shows_next
        builds = dict(enumerate((*self.columns, *between, *self.foundations), start=1))
        return builds if self.waste == CLOSED else {WASTE: self.waste, **builds}

    @cached_property
    def targets(self) -> dict[int, Build]:
        """The rule of every pile that a card can be moved to."""
        return {pile: build for pile, build in self.builds.items() if build != CLOSED}

    @cached_property
    def builds_by_suit(self) -> bool:
        """Whether any pile does."""
        return any(build.by_suit for build in self.builds.values())

    @cached_property
    def suits_matter(self) -> bool:
        builds = any(build.by_suit or build.alternate_colours for build in self.builds.values())
        return builds or self.removes_runs or self.lifts == "suit"

    def shuffled(self, seed: int) -> tuple[Card, ...]:
        """The cards of this deal number or seed, in the order in which they are dealt."""
        if seed <= self.classic_numbers:
            return shuffle.classic_deal(seed)
        return shuffle.shuffle_cards(self.cards, seed)

    def kind_of(self, pile: int) -> PileKind | Literal["waste", "stock"]:
        if pile in self.column_piles:
            return "column"
        if pile in self.cell_piles:
            return "cell"
        if pile == self.stock_pile:
            return "stock"
        return "waste" if pile == WASTE else "foundation"

    def describe(self, pile: int) -> str:
        """The pile in an English sentence: "the waste", "cell 2". Outside programs may call it."""
        kind, number = self.kind_of(pile), self.pile_names[pile][1:]
        return (
            f"{'place' if self.places and kind == 'column' else kind} {number}"
            if number
            else f"the {kind}"
        )

    def takes(self, pile: int, top: Card) -> frozenset[Card]:
        return self.builds[pile].takes[top]

    def refusal(self, pile: int, top: Card) -> str:
        """Why the pile refuses every card that it does not take."""
        build = self.builds.get(pile, CLOSED)
        if pile in self.cell_piles:
            return gettext("A cell holds only one card")
        if self.removes_pairs:
            return gettext("Cards leave in pairs that add up to 13. Only a King leaves alone")
        if pile == WASTE:
            if build == CLOSED or not top:
                return gettext("Only the stock deals to the waste")
            return waste_refusal(build, top)
        if build == CLOSED and self.removes_runs:
            return gettext(
                "Only a whole run from King to Ace goes to a foundation, and it goes by itself"
            )
        if build == CLOSED:
            return gettext("In this game, cards are played only onto the waste")
        if pile in self.column_piles:
            return build.explain("column", top, is_general=len(self.column_rules) == 1)
        return build.explain("foundation", top, is_general=len(self.foundation_rules) == 1)


def _group(rule: PileRule) -> Group:
    kind, first, last, is_general, build = rule
    if is_general:
        return Group(f"{kind}s build", build)
    if first == last:
        return Group(f"{kind} {first} builds", build)
    return Group(f"{kind}s {first} {'and' if last == first + 1 else 'to'} {last} build", build)
