"""A position in the search, and how a card moves in it.

A card is `4 * rank + suit`, and a set of cards is one bit for each. A position is what each card
lies on, so the order of the columns and of the cells makes no difference to it.
"""

from typing import TypeAlias

import numpy as np

from games.engine.cards import RANKS, SUITS
from games.engine.rule_model import MOST_CELLS, MOST_COLUMNS_WITH_CELLS
from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import Record, inlined, struct

CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
NUMBERS = {card: number for number, card in enumerate(CARDS)}
DECK_SIZE = len(CARDS)
ALL_CARDS = (1 << DECK_SIZE) - 1
EMPTY_COLUMN, CELL, HOME = range(DECK_SIZE, DECK_SIZE + 3)  # What else a card can lie on.
ACES = 0b1111
LONGEST_RUN = len(RANKS)


Node: TypeAlias = Record
NODE = struct(
    hash=np.int64,
    home=np.int64,
    in_cells=np.int64,
    under=(np.int8, DECK_SIZE),
    tops=(np.int8, MOST_COLUMNS_WITH_CELLS),
    parent=np.int32,
    next=np.int32,  # In its bucket of the frontier.
    moves=np.int16,  # Single moves from the start, without those to a foundation.
    score=np.int8,
    free_cells=np.int8,
    # The move that made it: this card, with all that lay on it, went onto `under[card]`.
    card=np.int8,
    onto=np.int8,
)

Rules: TypeAlias = Record
RULES = struct(
    columns=np.int64,
    parks_in_columns=np.bool_,  # Whether any card may wait in an empty column.
    takes=(np.int64, EMPTY_COLUMN + 1),  # [top]: the cards that may go on it.
    takes_next=(np.int64, DECK_SIZE),  # [top]: the cards that may go on those.
    # [free cells, empty columns, cards]: the single moves that carry a run, or 0 if none can.
    run_moves=(np.int16, (MOST_CELLS + 1, MOST_COLUMNS_WITH_CELLS + 1, LONGEST_RUN + 1)),
    keys=(np.int64, (DECK_SIZE, HOME + 1)),  # [card, what it lies on]: its part of the hash.
)


@inlined
def next_for_home(node: Node) -> int:
    return int((node.home << 4 | ACES) & ~node.home & ALL_CARDS)


@inlined
def move(rules: Rules, node: Node, card: int, source: int, onto: int, target: int) -> None:
    """Move a card and those on it. `source` and `target` are read only if they are columns."""
    was_on, top = node.under[card], card
    if was_on == CELL:
        node.in_cells ^= 1 << card
        node.free_cells += 1
    else:
        top, node.tops[source] = node.tops[source], was_on
    if onto == HOME:
        node.home |= 1 << card
        node.score += 1
    elif onto == CELL:
        node.in_cells |= 1 << card
        node.free_cells -= 1
    else:
        node.tops[target] = top
    node.under[card] = onto
    node.hash ^= rules.keys[card, was_on] ^ rules.keys[card, onto]


@inlined
def movable(rules: Rules, node: Node) -> int:
    cards = node.in_cells
    for column in range(rules.columns):
        cards |= 1 << node.tops[column]
    return int(cards & ALL_CARDS)


@inlined
def harmless_card(rules: Rules, node: Node) -> int:
    """A card that can go home as `engine.harmless` allows, or -1."""
    wanted = next_for_home(node)
    cards, later = wanted & movable(rules, node), ~(node.home | wanted)
    while cards:
        card = lowest(cards)
        followers = rules.takes[card]
        if not followers & ~node.home or not (followers | rules.takes_next[card]) & later:
            return card
        cards &= cards - 1
    return -1


@inlined
def send_home(rules: Rules, node: Node, card: int) -> None:
    source = 0
    while source < rules.columns and node.tops[source] != card:
        source += 1
    move(rules, node, card, source, HOME, 0)


@inlined
def send_harmless_home(rules: Rules, node: Node) -> None:
    card = harmless_card(rules, node)
    while card >= 0:
        send_home(rules, node, card)
        card = harmless_card(rules, node)
