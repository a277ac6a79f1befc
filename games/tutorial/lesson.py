"""A guided game's table and moves. They follow from the rules of any plain variant."""

from typing import Literal, NamedTuple

from games.engine import moves
from games.engine.builds import EMPTY, Build
from games.engine.cards import Card, shift
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.shuffle import shuffled
from games.engine.variants import VARIANTS, WASTE, Variant
from games.engine.wording.cards import the_card_in_words

Kind = Literal[
    "start",
    "start_other",
    "build",
    "build_other",
    "draw",
    "score",
    "draw_on",
    "fill",
    "park",
    "unpark",
]
Plan = list[tuple[Kind, Move]]

_DEEPEST_COLUMN = 3  # Fewer cards than a deal has, so that there is less to take in.
_SHUFFLE = 1
_BASES = ("9H", "JH", "7D", "4D")  # One for each way in which columns build.


class Step(NamedTuple):
    kind: Kind
    move: Move
    card: Card  # The one that is moved or drawn.
    onto: Card = EMPTY
    build: Build | None = None  # The rule of the pile that takes it.

    @property
    def card_name(self) -> str:
        return the_card_in_words(self.card)

    @property
    def onto_name(self) -> str:
        return self.onto and the_card_in_words(self.onto)


class Lesson(NamedTuple):
    start: Position
    steps: tuple[Step, ...]


def lesson_for(variant: Variant) -> Lesson:
    return _open_lesson(variant) if variant.is_open else _stock_lesson(variant)


def games_like(variant: Variant) -> list[str]:
    """The games whose piles have the same rules, so that one lesson teaches them all."""

    def rules(each: Variant) -> tuple[set[Build], set[Build], bool, bool]:
        return set(each.columns), set(each.foundations), bool(each.cells), each.is_open

    plain = (each for each in VARIANTS.values() if each.is_plain)
    return [each.id for each in plain if rules(each) == rules(variant)]


def _stock_lesson(variant: Variant) -> Lesson:
    """Start a foundation, build on a column, draw, score from the waste and fill a column."""
    planner = _Planner(variant)
    first, *other_foundations = _one_of_each(variant, variant.foundation_piles)
    opener = _opener(variant.builds[first], "S")
    planner.play("start", opener, first)
    for pile, suit in zip(other_foundations, "HCD", strict=False):
        planner.play("start_other", _opener(variant.builds[pile], suit), pile)
    for index, (pile, base) in enumerate(planner.bases.items()):
        planner.play("build_other" if index else "build", _next(variant.builds[pile], base), pile)
    planner.play("score", _next(variant.builds[first], opener), first, is_drawn=True)
    if emptied := planner.emptied:
        planner.play("fill", _opener(variant.builds[emptied], "D"), emptied, is_drawn=True)
    return planner.lesson()


def _open_lesson(variant: Variant) -> Lesson:
    """Start a foundation, build, park a card to score the one under it, and fill the gap left.

    The parked card then comes back onto the one that filled the gap. All the cards are on show.
    """
    builds, columns, home = variant.builds, variant.column_piles, variant.foundation_piles[0]
    emptied, source, base = columns[0], columns[len(columns) // 2], columns[-1]
    opener, filler = _opener(builds[home], "S"), _opener(builds[emptied], "D")
    parked = [_next(builds[emptied], filler)] if variant.cells else []
    tops = {
        emptied: [_next(builds[home], opener), *parked, opener],
        source: [filler, _next(builds[base], _BASES[0])],
        base: [_BASES[0]],
    }
    routes: list[tuple[Kind, int, int]] = [("start", emptied, home), ("build", source, base)]
    routes += [("park", emptied, cell) for cell in variant.cell_piles[:1]]
    routes += [("score", emptied, home), ("fill", source, emptied)]
    routes += [("unpark", cell, emptied) for cell in variant.cell_piles[:1]]

    piles = [tops.get(pile, []) for pile in range(len(variant.pile_names))]
    for card in _spare_cards(variant, [card for cards in tops.values() for card in cards]):
        min((piles[pile] for pile in columns[1:]), key=len).insert(0, card)
    names = variant.pile_names
    plan: Plan = [(kind, f"{names[one]}-{names[other]}") for kind, one, other in routes]
    return _played(Position(variant, tuple(map(tuple, piles)), stock=()), plan)


class _Planner:
    """Puts each card that the lesson needs on a free column, or else in the stock."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        columns = _one_of_each(variant, variant.column_piles[::-1])
        self.bases = dict(zip(sorted(columns), _BASES, strict=False))
        self._tops = dict(self.bases)
        self._free = [pile for pile in variant.column_piles if pile not in self.bases]
        # The first card to be played lies alone, and so leaves an empty column.
        self.emptied = self._free[0] if self._free else None
        self._drawn: list[Card] = []
        self._plan: Plan = []

    def play(self, kind: Kind, card: Card, target: int, *, is_drawn: bool = False) -> None:
        if is_drawn or not self._free:
            source = WASTE
            self._plan.append(("draw_on" if self._drawn else "draw", DRAW))
            self._drawn.append(card)
        else:
            source = min(self._free, key=lambda pile: abs(pile - target) if self._plan else pile)
            self._free.remove(source)
            self._tops[source] = card
        names = self._variant.pile_names
        self._plan.append((kind, f"{names[source]}-{names[target]}"))

    def lesson(self) -> Lesson:
        return _played(self._table(), self._plan)

    def _table(self) -> Position:
        variant = self._variant
        spare = _spare_cards(variant, [*self._tops.values(), *self._drawn])
        columns = []
        for pile in variant.column_piles:
            top = [self._tops[pile]] if pile in self._tops else []
            depth = 1 if pile == self.emptied else min(variant.rows, _DEEPEST_COLUMN)
            columns.append((*(spare.pop(0) for _ in range(depth - len(top))), *top))
        foundations = (() for _ in variant.foundations)
        return Position(variant, ((), *columns, *foundations), (*self._drawn, *spare))


def _spare_cards(variant: Variant, taught: list[Card]) -> list[Card]:
    """Those of the ranks that the lesson names come last, to lie where they distract nobody."""
    spare = list(shuffled(variant.decks, _SHUFFLE))
    for card in taught:
        spare.remove(card)
    named = {card[0] for card in taught}
    return sorted(spare, key=lambda card: card[0] in named)


def _played(start: Position, plan: Plan) -> Lesson:
    position, steps = start, []
    for kind, move in plan:
        after = moves.make(position, move)
        if move == DRAW:
            steps.append(Step(kind, move, after.top(WASTE)))
        else:
            source, target = moves.route(start.variant, move)
            build = start.variant.builds[target]
            steps.append(Step(kind, move, position.top(source), position.top(target), build))
        position = after
    return Lesson(start, tuple(steps))


def _one_of_each(variant: Variant, piles: range) -> list[int]:
    """The first of these piles for each rule among them."""
    found: dict[Build, int] = {}
    for pile in piles:
        found.setdefault(variant.builds[pile], pile)
    return list(found.values())


def _opener(build: Build, suit: str) -> Card:
    return (build.starts_with or ("A" if build.direction == "up" else "K")) + suit


def _next(build: Build, top: Card) -> Card:
    """Unless the pile builds by suit, the card has the other colour."""
    suit = top[1] if build.by_suit else {"S": "H", "H": "C", "C": "D", "D": "S"}[top[1]]
    return shift(top[0], 1 if build.direction == "up" else -1) + suit
