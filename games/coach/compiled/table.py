"""A player's view in numbers: the piles, and how many of each card are unseen.

Cards are numbered as in `games.solver.compiled.rules`.
"""

from typing import TypeAlias

import numpy as np

from games.engine.variants import WASTE
from games.solver.compiled.jit import Record, compiled, struct
from games.solver.compiled.moves import MOVE
from games.solver.compiled.rules import MAX_PILES, NO_CARD, Rules

MAX_CARDS = 4 * NO_CARD
MAX_LINE = 2048

Table: TypeAlias = Record
TABLE = struct(
    score=np.int64,
    stock_left=np.int64,
    unseen=(np.int16, NO_CARD),
    heights=(np.int16, MAX_PILES),
    cards=(np.int8, (MAX_PILES, MAX_CARDS)),
)

Line: TypeAlias = Record
LINE = struct(length=np.int64, moves=(MOVE, MAX_LINE))  # It holds no draw.


@compiled
def copy_table(rules: Rules, old: Table, new: Table) -> None:
    new.score, new.stock_left = old.score, old.stock_left
    for card in range(NO_CARD):
        new.unseen[card] = old.unseen[card]
    for pile in range(rules.piles):
        new.heights[pile] = old.heights[pile]
        for index in range(old.heights[pile]):
            new.cards[pile, index] = old.cards[pile, index]


@compiled
def append_move(line: Line, source: int, target: int, count: int) -> None:
    move = line.moves[line.length]
    move.source, move.target, move.count = source, target, count
    line.length += 1


@compiled
def play_line(rules: Rules, table: Table, line: Line) -> None:
    cards, heights = table.cards, table.heights
    for index in range(line.length):
        move = line.moves[index]
        heights[move.source] -= move.count
        for offset in range(move.count):
            card = cards[move.source, heights[move.source] + offset]
            cards[move.target, heights[move.target] + offset] = card
        heights[move.target] += move.count
        table.score += move.target > rules.columns


@compiled
def show_card(table: Table, card: int, pile: int = WASTE) -> None:
    table.cards[pile, table.heights[pile]] = card
    table.heights[pile] += 1
    table.unseen[card] -= 1
    table.stock_left -= 1


@compiled
def nth_unseen(table: Table, index: int) -> int:
    """The card at this index when the unseen cards are sorted."""
    card = 0
    while index >= table.unseen[card]:
        index -= table.unseen[card]
        card += 1
    return card
