"""Encodes the position to solve, and the guide if there is one, for compiled code."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.engine.position import Pile, Position
from games.solver.compiled.gaps import gap_limit
from games.solver.compiled.jit import Array, Record, struct
from games.solver.compiled.piles import PER_KIND
from games.solver.compiled.rules import (
    MAX_CARDS,
    MAX_PILES,
    NO_CARD,
    STEPS,
    Rules,
    card_numbers,
    rules_of,
)
from games.solver.lines import pile_kinds

_DISCOUNT = 0.8  # Each card in the stock counts for this fraction of the one drawn before it.
_MAX_ROWS = 1024  # A longer guide is truncated, so a search can rejoin only its first part.
_BY_DEPTH = MAX_CARDS + 1, NO_CARD

# A `depth` is the number of cards drawn.
Problem: TypeAlias = Record
PROBLEM = struct(
    depth=np.int64,
    last_depth=np.int64,
    score=np.int64,
    card_count=np.int64,
    max_gaps=np.int64,  # See `gaps.gap_limit`.
    stock=(np.int64, MAX_CARDS),
    hidden=(np.int16, _BY_DEPTH),  # [depth, place]: how many such cards the stock still has.
    coming=(np.float32, _BY_DEPTH),  # The same, with later cards counting for less.
    ready=(np.float32, _BY_DEPTH),  # The share of drawn copies whose lower cards are drawn too.
    new_pile_count=np.int64,
    new_piles=(np.int32, (2 * MAX_CARDS + _MAX_ROWS, 2)),  # Piles to store first: (pile, card).
    rows=(np.int32, (_MAX_ROWS, MAX_PILES)),  # The start, then each position of the guide.
    guide_starts=(np.int64, MAX_CARDS + 2),  # [depth]: the guide's first row at it or after it.
)


def encode(problem: Problem, start: Position, guide: Sequence[Position]) -> None:
    """Fill in `problem`. The guide's positions are in order, and none is shallower than `start`."""
    rules, numbers = rules_of(start.variant), card_numbers(start.variant)
    guide = guide[: _MAX_ROWS - 1]
    stock = np.array([numbers[card] for card in start.stock], np.int64)
    problem["depth"], problem["last_depth"] = start.drawn, len(stock)
    problem["score"], problem["card_count"] = start.score, start.variant.card_count
    problem["max_gaps"] = gap_limit(start)
    hidden, coming, ready = _stock_tables(rules, stock)
    new_piles, rows = _number_piles([start, *guide])
    problem["new_pile_count"] = len(new_piles)
    tables = {
        "hidden": hidden,
        "coming": coming,
        "ready": ready,
        "new_piles": new_piles,
        "rows": rows,
    }
    for name, table in tables.items():
        problem[name][: table.shape[0], : table.shape[1]] = table
    problem["stock"][: len(stock)] = stock
    depths = np.array([position.drawn for position in guide], np.int64)
    problem["guide_starts"] = 1 + np.searchsorted(depths, np.arange(MAX_CARDS + 2))


def _stock_tables(rules: Rules, stock: Array) -> tuple[Array, Array, Array]:
    places = int(rules["lanes"]) * STEPS
    hidden = np.zeros((len(stock) + 1, places), np.int16)
    coming = np.zeros(hidden.shape, np.float32)
    for depth in reversed(range(len(stock))):
        hidden[depth], coming[depth] = hidden[depth + 1], coming[depth + 1] * _DISCOUNT
        hidden[depth, stock[depth] % places] += 1
        coming[depth, stock[depth] % places] += 1
    held_up = np.maximum.accumulate(hidden.reshape(-1, STEPS), axis=1).reshape(hidden.shape)
    ready = (int(rules["copies"]) - held_up) / np.maximum(1, int(rules["copies"]) - hidden)
    return hidden, coming, ready.astype(np.float32)


def _number_piles(positions: Sequence[Position]) -> tuple[Array, Array]:
    """Number the piles as `piles.put` will when it stores `new_piles` in order."""
    variant = positions[0].variant
    rules, numbers, kinds = rules_of(variant), card_numbers(variant), pile_kinds(variant)
    fixed = int(rules["kinds"]) * PER_KIND
    new_piles: dict[tuple[int, int], int] = {}
    known: dict[tuple[int, Pile], int] = {}

    def number(kind: int, cards: Pile) -> int:
        if len(cards) < 2 or kind >= kinds[variant.foundation_piles.start]:
            return kind * PER_KIND + (numbers[cards[-1]] if cards else NO_CARD)
        if (kind, cards) not in known:
            step = number(kind, cards[:-1]), numbers[cards[-1]]
            known[kind, cards] = new_piles.setdefault(step, fixed + len(new_piles))
        return known[kind, cards]

    rows = [list(map(number, kinds, position.piles)) for position in positions]
    return np.array(list(new_piles), np.int64).reshape(-1, 2), np.array(rows, np.int32)
