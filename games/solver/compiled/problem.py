"""A position to solve, and perhaps a guide, as numbers."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.engine.position import Pile, Position
from games.solver.compiled.gaps import room_for_gaps
from games.solver.compiled.jit import Array, Record, struct
from games.solver.compiled.piles import PER_KIND
from games.solver.compiled.rules import (
    MOST_CARDS,
    MOST_PILES,
    NO_CARD,
    STEPS,
    Rules,
    card_numbers,
    rules_of,
)
from games.solver.lines import pile_kinds

_SOON = 0.8  # What a card in the stock counts for, against the one drawn before it.
_MOST_ROWS = 1024  # A guide with more positions is cut short, and joined before that or never.
_BY_DEPTH = MOST_CARDS + 1, NO_CARD

# A `depth` is the number of cards drawn.
Problem: TypeAlias = Record
PROBLEM = struct(
    depth=np.int64,
    last_depth=np.int64,
    score=np.int64,
    card_count=np.int64,
    room=np.int64,  # For gaps.
    stock=(np.int64, MOST_CARDS),
    hidden=(np.int16, _BY_DEPTH),  # [depth, place]: how many such cards the stock still has.
    coming=(np.float32, _BY_DEPTH),  # The same, with later cards counting for less.
    ready=(np.float32, _BY_DEPTH),  # The share of the others that the stock does not hold up.
    recipe_size=np.int64,
    recipe=(np.int32, (2 * MOST_CARDS + _MOST_ROWS, 2)),  # Piles to store first: (pile, card).
    rows=(np.int32, (_MOST_ROWS, MOST_PILES)),  # The start, then each position of the guide.
    guide_starts=(np.int64, MOST_CARDS + 2),  # [depth]: the guide's first row at it or after it.
)


def encode(problem: Problem, start: Position, guide: Sequence[Position]) -> None:
    """Fill in `problem`. The guide's positions are in order, and none is shallower than `start`."""
    rules, numbers = rules_of(start.variant), card_numbers(start.variant)
    guide = guide[: _MOST_ROWS - 1]
    stock = np.array([numbers[card] for card in start.stock], np.int64)
    problem["depth"], problem["last_depth"] = start.drawn, len(stock)
    problem["score"], problem["card_count"] = start.score, start.variant.card_count
    problem["room"] = room_for_gaps(start)
    hidden, coming, ready = _outlook(rules, stock)
    recipe, rows = _number_piles([start, *guide])
    problem["recipe_size"] = len(recipe)
    tables = {"hidden": hidden, "coming": coming, "ready": ready, "recipe": recipe, "rows": rows}
    for name, table in tables.items():
        problem[name][: table.shape[0], : table.shape[1]] = table
    problem["stock"][: len(stock)] = stock
    depths = np.array([position.drawn for position in guide], np.int64)
    problem["guide_starts"] = 1 + np.searchsorted(depths, np.arange(MOST_CARDS + 2))


def _outlook(rules: Rules, stock: Array) -> tuple[Array, Array, Array]:
    places = int(rules["lanes"]) * STEPS
    hidden = np.zeros((len(stock) + 1, places), np.int16)
    coming = np.zeros(hidden.shape, np.float32)
    for depth in reversed(range(len(stock))):
        hidden[depth], coming[depth] = hidden[depth + 1], coming[depth + 1] * _SOON
        hidden[depth, stock[depth] % places] += 1
        coming[depth, stock[depth] % places] += 1
    held_up = np.maximum.accumulate(hidden.reshape(-1, STEPS), axis=1).reshape(hidden.shape)
    ready = (int(rules["copies"]) - held_up) / np.maximum(1, int(rules["copies"]) - hidden)
    return hidden, coming, ready.astype(np.float32)


def _number_piles(positions: Sequence[Position]) -> tuple[Array, Array]:
    """Give the piles the numbers that `piles.put` will give them, if it follows the recipe."""
    variant = positions[0].variant
    rules, numbers, kinds = rules_of(variant), card_numbers(variant), pile_kinds(variant)
    fixed = int(rules["kinds"]) * PER_KIND
    recipe: dict[tuple[int, int], int] = {}
    known: dict[tuple[int, Pile], int] = {}

    def number(kind: int, cards: Pile) -> int:
        if len(cards) < 2 or kind >= kinds[variant.foundation_piles.start]:
            return kind * PER_KIND + (numbers[cards[-1]] if cards else NO_CARD)
        if (kind, cards) not in known:
            step = number(kind, cards[:-1]), numbers[cards[-1]]
            known[kind, cards] = recipe.setdefault(step, fixed + len(recipe))
        return known[kind, cards]

    rows = [list(map(number, kinds, position.piles)) for position in positions]
    return np.array(list(recipe), np.int64).reshape(-1, 2), np.array(rows, np.int32)
