"""Converts between the search's transfers and the engine's moves, and removes loops."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from games.engine import equivalence, moves
from games.engine.notation import DRAW, Move, Parts, split
from games.engine.position import Position
from games.engine.variants import WASTE, Variant


class Transfer(NamedTuple):
    """The top cards of one pile go to another. A draw carries none."""

    source: int
    target: int
    cards: int


DRAWING = Transfer(WASTE, WASTE, 0)


@cache
def pile_kinds(variant: Variant) -> tuple[int, ...]:
    """A number for each pile. Piles with the same rule share one, and the waste has 0."""
    rules = [(pile in variant.foundation_piles, build) for pile, build in variant.builds.items()]
    distinct = list(dict.fromkeys(rules))
    return (0, *(1 + distinct.index(rule) for rule in rules))


def replay(start: Position, line: Iterable[Move]) -> list[Position]:
    """The start and the position after each move. The engine raises if one is illegal."""
    return list(
        accumulate(line, lambda at, move: moves.make(at, moves.check(at, move)), initial=start)
    )


def as_transfers(variant: Variant, line: Iterable[Move]) -> list[Transfer]:
    return [
        DRAWING if move == DRAW else Transfer(*moves.route(variant, move), split(move).cards)
        for move in line
    ]


def as_moves(start: Position, transfers: Iterable[Transfer]) -> list[Move]:
    """Where cards move one at a time, a run goes through cells and columns of its kind."""
    names, kinds = start.variant.pile_names, pile_kinds(start.variant)
    heights, line = [len(pile) for pile in start.piles], []
    for source, target, cards in transfers:
        if not cards:
            line.append(DRAW)
            heights[WASTE] += 1
            continue
        if start.variant.lifts != "card":
            line.append(str(Parts(names[source], names[target], cards)))
            continue
        spares = [
            pile
            for pile in start.variant.column_piles
            if not heights[pile] and kinds[pile] == kinds[source] and pile != target
            if start.variant.builds[pile].starts_with is None
        ]
        cells = [pile for pile in start.variant.cell_piles if not heights[pile]]
        line += [f"{names[a]}-{names[b]}" for a, b in _carry(source, target, cards, spares, cells)]
        heights[source] -= cards
        heights[target] += cards
    return line


@cache
def best_split(cards: int, spares: int, cells: int = 0) -> tuple[int, int]:
    """The fewest moves that carry a run, and how many of its cards they park in the first spare."""
    if cards <= cells + 1:
        return 2 * cards - 1, 0

    def cost(part: int) -> int:
        return best_split(part, spares - 1, cells)[0]

    most = cells + 1 << spares - 1  # The longest run that can be moved without that spare column.
    return min(
        (2 * cost(parked) + cost(cards - parked), parked)
        for parked in range(max(1, cards - most), min(cards - 1, most) + 1)
    )


def _carry(
    source: int, target: int, cards: int, spares: list[int], cells: list[int]
) -> Iterator[tuple[int, int]]:
    _, parked = best_split(cards, len(spares), len(cells))
    if not parked:
        yield from ((source, cell) for cell in cells[: cards - 1])
        yield source, target
        yield from ((cell, target) for cell in reversed(cells[: cards - 1]))
        return
    spare, *others = spares
    yield from _carry(source, spare, parked, others, cells)
    yield from _carry(source, target, cards - parked, others, cells)
    yield from _carry(spare, target, parked, others, cells)


def without_loops(start: Position, line: Sequence[Move]) -> list[Move]:
    """Remove every part of the line that returns to an equivalent position."""
    positions = list(accumulate(line, moves.make, initial=start))
    keys = [equivalence.key(position) for position in positions]
    last_visit = {key: index for index, key in enumerate(keys)}
    kept: list[Move] = []
    rest, position, index = list(line), start, 0
    while True:
        if (later := last_visit[keys[index]]) > index:
            index, rest[later:] = (
                later,
                equivalence.translate(line[later:], positions[later], position),
            )
        if index == len(line):
            return kept
        kept.append(rest[index])
        position, index = moves.make(position, rest[index]), index + 1
