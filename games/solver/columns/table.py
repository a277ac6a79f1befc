"""A position in the search, and what a move does to it.

A card is a number that stays the same all game, and `rules.faces` says what it shows. A face is
`4 * rank + suit`, and a set of faces is one bit for each. A column is a list linked from its top.
"""

from typing import TypeAlias

import numpy as np

from games.engine.cards import RANKS, SUITS
from games.solver.columns import MOST_COLUMNS, MOST_DECKS
from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import Record, compiled, inlined, struct

FACES = tuple(rank + suit for rank in RANKS for suit in SUITS)
UNKNOWN, NO_FACE = len(FACES), len(FACES) + 1
FACE_COUNT = NO_FACE + 1
MOST_CARDS = MOST_DECKS * len(FACES)
FLOOR = MOST_CARDS  # The first card of column `c` lies on `FLOOR + c`, which has NO_FACE.
RUN = len(RANKS)
HOME = MOST_COLUMNS  # As the target of a move.
DEAL = 0  # The move that carries no cards.


Table: TypeAlias = Record
TABLE = struct(
    hashes=(np.int64, MOST_COLUMNS),  # These three describe each column. See `costs.measure`.
    costs=(np.int16, MOST_COLUMNS),
    groups=(np.int16, MOST_COLUMNS),
    parent=np.int32,
    slot=np.int32,  # In the search's set of hashes.
    move=np.int16,  # The one that made it.
    moves=np.int16,  # From the start.
    under=(np.uint8, MOST_CARDS),
    tops=(np.uint8, MOST_COLUMNS),
    heights=(np.int8, MOST_COLUMNS),
    down=(np.int8, MOST_COLUMNS),  # How many of its cards are face down.
    home=(np.int8, len(SUITS)),  # How many cards of each suit went home one by one.
    score=np.int8,
    stock=np.int8,  # The stock is the cards below this number, and the highest is dealt first.
    hidden=np.int8,  # In the stock or face down.
)

Rules: TypeAlias = Record
RULES = struct(
    columns=np.int64,
    goal=np.int64,
    row=np.int64,  # The cards in one deal from the stock.
    lifts_any=np.bool_,
    removes_runs=np.bool_,
    needs_full_columns=np.bool_,
    takes=(np.int64, FACE_COUNT),  # [face]: the faces that may go on it.
    faces=(np.uint8, FLOOR + MOST_COLUMNS),
)


@inlined
def pack(source: int, target: int, cards: int) -> int:
    return cards << 8 | target << 4 | source


@inlined
def unpack(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8


@inlined
def card_at(table: Table, column: int, cards: int) -> int:
    """The lowest of so many cards at the top of a column."""
    card: int = table.tops[column]
    for _ in range(cards - 1):
        card = table.under[card]
    return card


@inlined
def run_length(rules: Rules, table: Table, column: int) -> int:
    """How many face-up cards at the top of a column go down in one suit."""
    most: int = table.heights[column] - table.down[column]
    card = table.tops[column]
    for length in range(1, most):
        below = table.under[card]
        if rules.faces[below] != rules.faces[card] + 4 or rules.faces[below] == UNKNOWN:
            return length
        card = below
    return most


@inlined
def can_deal(rules: Rules, table: Table) -> bool:
    cards = filled = 0
    for column in range(rules.columns):
        cards += table.heights[column]
        filled += table.heights[column] > 0
    is_refused = rules.needs_full_columns and filled < rules.columns <= cards
    return table.stock > 0 and not is_refused


@inlined
def goes_home(rules: Rules, table: Table, face: int) -> bool:
    return not rules.removes_runs and face < UNKNOWN and table.home[face & 3] == face >> 2


@compiled
def settle(rules: Rules, table: Table, column: int) -> None:
    """Whole runs leave, and then a face-down card on top turns up."""
    while (
        rules.faces[table.tops[column]] < 4
        and rules.removes_runs
        and run_length(rules, table, column) == RUN
    ):
        table.tops[column] = table.under[card_at(table, column, RUN)]
        table.heights[column] -= RUN
        table.score += RUN
    if 0 < table.down[column] == table.heights[column]:
        table.down[column] -= 1
        table.hidden -= 1


@compiled
def make(rules: Rules, table: Table, move: int) -> int:
    """Return a bit for each column that it may have changed."""
    table.moves += 1
    if move == DEAL:
        changed: int = (1 << rules.columns) - 1
        for column in range(min(rules.row, table.stock)):
            table.stock -= 1
            table.hidden -= 1
            table.under[table.stock] = table.tops[column]
            table.tops[column] = table.stock
            table.heights[column] += 1
    else:
        source, target, cards = unpack(move)
        top, card = table.tops[source], card_at(table, source, cards)
        table.tops[source] = table.under[card]
        table.heights[source] -= cards
        changed = 1 << source
        if target == HOME:
            table.home[rules.faces[card] & 3] += 1
            table.score += 1
        else:
            table.under[card] = table.tops[target]
            table.tops[target] = top
            table.heights[target] += cards
            changed |= 1 << target
    unsettled = changed
    while unsettled:
        settle(rules, table, lowest(unsettled))
        unsettled &= unsettled - 1
    return changed
