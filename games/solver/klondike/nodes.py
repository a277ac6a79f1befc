"""Positions, and the steps between them.

A node does not record which of two twins a card lies on. While one twin is free, the card can
change over and back. While neither is, no move depends on it. A step is a card, plus `HOME` if it
goes to a foundation and not to a column. It includes any such change and any draws that it needs.
"""

from typing import TypeAlias

import numpy as np

from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import Record, compiled, inlined, struct
from games.solver.klondike import MOST_COLUMNS, MOST_STOCK
from games.solver.klondike.cards import (
    ACES,
    DECK_SIZE,
    KINGS,
    NO_CARD,
    next_in_suit,
    previous_in_suit,
    suit_of,
    twin_counts,
    with_twins,
)

HOME = 64
CARD = HOME - 1
MOST_STEPS = 4096

# A key has a bit for each card of the stock, four for each foundation, and the columns' heights.
_FOUNDATION_KEYS = MOST_STOCK
_COLUMN_KEYS = _FOUNDATION_KEYS + 16

Deal: TypeAlias = Record
DEAL = struct(
    columns=np.int64,
    draw=np.int64,  # How many cards a draw takes.
    order=(np.int64, MOST_STOCK),  # The waste from the bottom, then the stock.
    place=(np.int64, DECK_SIZE),  # A card's index in `order`.
    bases=(np.int64, MOST_COLUMNS),  # Those of the first node, or NO_CARD.
    under=(np.int64, DECK_SIZE),  # The face-down card that a card was dealt on, or NO_CARD.
    depth=(np.int64, DECK_SIZE),  # How many cards it was dealt on.
    keys=(np.int64, DECK_SIZE),  # What a key gains when the card stops being a base.
)

Node: TypeAlias = Record
NODE = struct(
    key=np.int64,  # With `waste`, it tells apart all nodes that one node leads to.
    home=np.int64,
    face_up=np.int64,  # In the columns.
    bases=np.int64,  # The lowest face-up card of each column, except a King with none under it.
    stock=np.int64,  # With the waste.
    places=np.int64,  # The same cards, by their index in the deal's `order`.
    reach=np.int64,  # Those that draws can bring to the top of the waste.
    waste=np.int64,  # How many of them are in the waste.
)

Line: TypeAlias = Record
LINE = struct(length=np.int64, steps=(np.int64, MOST_STEPS))


@inlined
def copy(node: Node, to: Node) -> None:
    to.key, to.home, to.face_up, to.bases = node.key, node.home, node.face_up, node.bases
    to.stock, to.places, to.reach, to.waste = node.stock, node.places, node.reach, node.waste


@inlined
def append(line: Line, step: int) -> None:
    line.steps[line.length] = step
    line.length += 1


@compiled
def prepare(deal: Deal, node: Node) -> None:
    """Work out the rest of a first node, and of its deal, from where the cards lie."""
    node.key, node.reach = 0, reach(deal, node)
    for card in range(DECK_SIZE):
        node.key += (node.home >> card & 1) << _FOUNDATION_KEYS + 4 * suit_of(card)
    unit = 1 << _COLUMN_KEYS
    for column in range(deal.columns):
        card, height = deal.bases[column], 0
        while card != NO_CARD:
            card, height = deal.under[card], height + 1
        card = deal.bases[column]
        for above in range(height):
            deal.keys[card], deal.depth[card] = unit, height - above - 1
            card = deal.under[card]
        unit *= height + 1


@compiled
def reach(deal: Deal, node: Node) -> int:
    if deal.draw == 1:
        return int(node.stock)
    stops = 0x924924  # Every third card.
    if node.waste:
        stops |= 0x249249 << node.waste - 1
    found, places, card = 0, node.places, 0
    while places:
        card = 1 << deal.order[lowest(places)]
        found |= card * (stops & 1)
        places, stops = places & places - 1, stops >> 1
    return found | card


@inlined
def phase(deal: Deal, node: Node) -> int:
    """The size of the waste, or 0 if this pass offers no card that the next does not."""
    if deal.draw == 1 or node.waste % 3 == 0 or node.waste == count(node.places):
        return 0
    return int(node.waste)


@inlined
def height_in_waste(deal: Deal, node: Node, card: int) -> int:
    """The size of the waste when this card is on top."""
    return count(node.places & (2 << deal.place[card]) - 1)


@compiled
def draws_to(deal: Deal, node: Node, card: int) -> int:
    height, size, draw = height_in_waste(deal, node, card), count(node.places), deal.draw
    if draw == 1:
        return int(height - node.waste + (size + 1) * (height < node.waste))
    if height >= node.waste and (height == size or (height - node.waste) % 3 == 0):
        return int((height - node.waste + 2) // 3)
    return int((size - node.waste + 2) // 3 + 1 + (height + 2) // 3)


@inlined
def uncovered(node: Node) -> int:
    """The pairs of twins of which at least one is at the top of a column."""
    lying_on_others = node.face_up & ~node.bases & ~KINGS
    return with_twins(twin_counts(node.face_up) - (twin_counts(lying_on_others) << 4))


@inlined
def empty_columns(deal: Deal, node: Node) -> int:
    return int(deal.columns - count(node.bases | node.face_up & KINGS))


@inlined
def next_home(node: Node) -> int:
    return int((next_in_suit(node.home) | ACES) & ~node.home)


@inlined
def foundation_tops(node: Node) -> int:
    return int(node.home & ~previous_in_suit(node.home))


@inlined
def legal(deal: Deal, node: Node) -> tuple[int, int]:
    """The cards that can go to a foundation, and those that can go to a column."""
    tops = uncovered(node)
    fitting = tops >> 4 | KINGS * (empty_columns(deal, node) > 0)
    return (
        next_home(node) & (node.face_up & tops | node.reach),
        fitting & (node.bases | node.reach | foundation_tops(node)),
    )


@compiled
def play(deal: Deal, node: Node, step: int) -> None:
    card = step & CARD
    bit, home_key = 1 << card, 1 << _FOUNDATION_KEYS + 4 * suit_of(card)
    if node.stock & bit:
        node.waste = height_in_waste(deal, node, card) - 1
        node.stock ^= bit
        node.places ^= 1 << deal.place[card]
        node.key += 1 << deal.place[card]
        node.reach = reach(deal, node)
    elif node.home & bit:
        node.home ^= bit
        node.key -= home_key
    elif node.bases & bit:
        node.bases ^= bit
        node.key += deal.keys[card]
        under = deal.under[card]
        if under != NO_CARD:
            node.face_up |= 1 << under
            if deal.depth[under] or not KINGS >> under & 1:
                node.bases |= 1 << under
    if step & HOME:
        node.home |= bit
        node.face_up &= ~bit
        node.key += home_key
    else:
        node.face_up |= bit
