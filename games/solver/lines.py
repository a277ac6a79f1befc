"""Lines of play: from the search's transfers to the engine's moves, and between like positions."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from games.engine import moves
from games.engine.notation import DRAW, Move
from games.engine.position import Pile, Position
from games.engine.variants import WASTE, Variant
from games.solver.rules import card_numbers, pile_kinds


class Transfer(NamedTuple):
    """The top cards of one pile go to another. A draw carries none."""

    source: int
    target: int
    cards: int


DRAWING = Transfer(WASTE, WASTE, 0)


def replay(start: Position, line: Iterable[Move]) -> list[Position]:
    """The start and the position after each move. The engine raises if one is illegal."""
    return list(
        accumulate(line, lambda at, move: moves.make(at, moves.check(at, move)), initial=start)
    )


def as_transfers(variant: Variant, line: Iterable[Move]) -> list[Transfer]:
    return [DRAWING if move == DRAW else Transfer(*moves.route(variant, move), 1) for move in line]


def as_moves(start: Position, transfers: Iterable[Transfer]) -> list[Move]:
    """Single moves. A run goes by way of the empty columns that build as its own does."""
    names, kinds = start.variant.pile_names, pile_kinds(start.variant)
    heights, line = [len(pile) for pile in start.piles], []
    for source, target, cards in transfers:
        if not cards:
            line.append(DRAW)
            heights[WASTE] += 1
            continue
        spares = [
            pile
            for pile in start.variant.column_piles
            if not heights[pile] and kinds[pile] == kinds[source] and pile != target
        ]
        line += [f"{names[a]}-{names[b]}" for a, b in _carry(source, target, cards, spares)]
        heights[source] -= cards
        heights[target] += cards
    return line


@cache
def best_split(cards: int, spares: int) -> tuple[int, int]:
    """The fewest moves that carry a run, and how many of its cards they park in the first spare."""
    if cards == 1:
        return 1, 0
    most = 1 << spares - 1  # What can be carried without that spare.
    return min(
        (2 * best_split(parked, spares - 1)[0] + best_split(cards - parked, spares - 1)[0], parked)
        for parked in range(max(1, cards - most), min(cards - 1, most) + 1)
    )


def _carry(source: int, target: int, cards: int, spares: list[int]) -> Iterator[tuple[int, int]]:
    if cards == 1:
        yield source, target
        return
    _, parked = best_split(cards, len(spares))
    spare, *others = spares
    yield from _carry(source, spare, parked, others)
    yield from _carry(source, target, cards - parked, others)
    yield from _carry(spare, target, parked, others)


class Likeness:
    """Tells when two positions of one game differ only in ways that no rule can see."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._numbers: dict[Hashable, int] = {}
        self._known: dict[tuple[int, Pile], int] = {}

    def key(self, position: Position) -> tuple[int, ...]:
        return position.drawn, *sorted(self._shapes(position))

    def translate(self, line: Sequence[Move], old: Position, new: Position) -> list[Move]:
        """A line from `old`, as it is played from `new`, which has the same key."""
        names = self._variant.pile_names
        olds, news = (sorted(zip(self._shapes(at), names, strict=True)) for at in (old, new))
        renamed = {was: now for (_, was), (_, now) in zip(olds, news, strict=True)}
        return ["-".join(renamed.get(name, DRAW) for name in move.split("-")) for move in line]

    def _shapes(self, position: Position) -> list[int]:
        piles = zip(pile_kinds(self._variant), position.piles, strict=True)
        return [self._known.get(pile) or self._learn(*pile) for pile in piles]

    def _learn(self, kind: int, cards: Pile) -> int:
        is_foundation = kind >= pile_kinds(self._variant)[self._variant.foundation_piles.start]
        seen = map(card_numbers(self._variant).get, cards[-1:] if is_foundation else cards)
        number = self._numbers.setdefault((kind, *seen), len(self._numbers) + 1)
        self._known[kind, cards] = number
        return number


def without_loops(start: Position, line: Sequence[Move]) -> list[Move]:
    """The line with every stretch cut out that comes back to a like position."""
    likeness, positions = Likeness(start.variant), list(accumulate(line, moves.make, initial=start))
    keys = [likeness.key(position) for position in positions]
    last_visit = {key: index for index, key in enumerate(keys)}
    kept: list[Move] = []
    rest, position, index = list(line), start, 0
    while True:
        if (later := last_visit[keys[index]]) > index:
            index, rest[later:] = (
                later,
                likeness.translate(line[later:], positions[later], position),
            )
        if index == len(line):
            return kept
        kept.append(rest[index])
        position, index = moves.make(position, rest[index]), index + 1
