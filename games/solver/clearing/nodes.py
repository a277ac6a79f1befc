"""A position in the search, and how a step changes it.

The cards of the starting position are numbered: first the layout, then the talon, which is the
waste and the stock in the order of a pass. A set of cards is one bit for each.

A step removes a card or a pair, after any draws that it needs. The time says how far the draws have
gone: it is `PASS` for each redeal, plus the number of the stock's next card.
"""

from typing import TypeAlias

import numpy as np

from games.engine.cards import DECK, RANKS
from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import Record, compiled, inlined, struct

MOST_CARDS = len(DECK)
KING = len(RANKS) - 1  # Ranks count from 0.
NO_RANK = len(RANKS)  # That of an empty waste.
PASS = 64
_MOST_STEPS = 6 * MOST_CARDS  # More than the pairs of one deck.

Deal: TypeAlias = Record
DEAL = struct(
    has_pairs=np.bool_,
    shown=np.int64,  # 1 if the stock's next card lies face up.
    redeals=np.int64,  # Those that are left.
    layout=np.int64,
    talon=np.int64,
    end=np.int64,  # One more than the number of the last card.
    ranks=(np.int8, MOST_CARDS),
    takes=(np.int64, NO_RANK + 1),  # [rank]: the ranks that go on it, or that pair with it.
    covered_by=(np.int64, MOST_CARDS),
    # `prepare` derives these.
    covers=(np.int64, MOST_CARDS),
    buries=(np.int64, MOST_CARDS),  # The card, and all that cannot leave before it.
    related=(np.int64, MOST_CARDS),  # Those, and all that must leave before it.
    of_rank=(np.int64, NO_RANK),
    matches=(np.int64, NO_RANK + 1),  # As `takes`, but as cards.
)

Node: TypeAlias = Record
NODE = struct(
    cards=np.int64,  # Those that are left. The talon's count only in a game of pairs.
    free=np.int64,  # The uncovered cards of the layout.
    time=np.int64,
    top=np.int64,  # The rank on the waste. A game of pairs has NO_RANK.
    stuck=np.int64,  # Cards of the layout that can never leave.
    tried=np.int64,
    step_count=np.int64,
    steps=(np.int32, _MOST_STEPS),
)


@inlined
def as_step(time: int, first: int, second: int) -> int:
    """A single card is given twice."""
    return time << 12 | first << 6 | second


@inlined
def parts(step: int) -> tuple[int, int, int]:
    return step >> 12, step >> 6 & 63, step & 63


@compiled
def prepare(deal: Deal, start: Node) -> None:
    """Fill in what follows from the ranks and from which card covers which."""
    size = count(deal.layout)
    start.free = 0
    for card in range(size):
        deal.covers[card] = deal.related[card] = 0
        start.free |= (deal.covered_by[card] == 0) << card
        for other in range(size):
            deal.covers[card] |= (deal.covered_by[other] >> card & 1) << other
        deal.buries[card] = deal.covers[card] | 1 << card
    for between in range(size):
        for card in range(size):
            if deal.buries[card] >> between & 1:
                deal.buries[card] |= deal.buries[between]
    for card in range(size):
        deal.related[card] = deal.buries[card]
        for other in range(size):
            deal.related[card] |= (deal.buries[other] >> card & 1) << other
    index_ranks(deal)


@compiled
def index_ranks(deal: Deal) -> None:
    for rank in range(NO_RANK):
        deal.of_rank[rank] = 0
    for card in range(deal.end):
        deal.of_rank[deal.ranks[card]] |= 1 << card
    for rank in range(NO_RANK + 1):
        cards, ranks = 0, deal.takes[rank]
        while ranks:
            cards |= deal.of_rank[lowest(ranks)]
            ranks &= ranks - 1
        deal.matches[rank] = cards


@inlined
def copy(node: Node, into: Node) -> None:
    into.cards, into.free, into.time = node.cards, node.free, node.time
    into.top, into.stuck = node.top, node.stuck


@inlined
def drop_kings(deal: Deal, node: Node) -> None:
    """In a game of pairs, a King of the talon leaves as soon as it shows, so it changes nothing."""
    if deal.has_pairs:
        node.cards &= ~(deal.of_rank[KING] & deal.talon)
        skip_gaps(deal, node)


@inlined
def skip_gaps(deal: Deal, node: Node) -> None:
    """Advance the time to a card that is still there, so that equal positions have equal times."""
    node.time += lowest((node.cards | 1 << deal.end) >> (node.time & PASS - 1))


@inlined
def waste_top(deal: Deal, node: Node) -> int:
    """In a game of pairs, as a set."""
    waste = node.cards & deal.talon & (1 << (node.time & PASS - 1)) - 1
    while waste & waste - 1:
        waste &= waste - 1
    return int(waste)


@inlined
def _remove(deal: Deal, node: Node, card: int) -> None:
    node.cards &= ~(1 << card)
    if node.free >> card & 1:
        node.free ^= 1 << card
        under = deal.covers[card]
        while under:
            other = lowest(under)
            node.free |= (deal.covered_by[other] & node.cards == 0) << other
            under &= under - 1


@inlined
def take(deal: Deal, node: Node, step: int) -> None:
    node.time, first, second = parts(step)
    _remove(deal, node, first)
    if deal.has_pairs:
        _remove(deal, node, second)
        skip_gaps(deal, node)
    else:
        node.top = deal.ranks[first]


@inlined
def add_step(node: Node, step: int) -> None:
    node.steps[node.step_count] = step
    node.step_count += 1


@inlined
def add_cards(node: Node, time: int, cards: int) -> None:
    while cards:
        add_step(node, as_step(time, lowest(cards), lowest(cards)))
        cards &= cards - 1


@inlined
def add_partners(node: Node, time: int, partners: int, card: int) -> None:
    while partners:
        add_step(node, as_step(time, lowest(partners), card))
        partners &= partners - 1


@compiled
def add_moves(deal: Deal, node: Node, cards: int) -> None:
    """Start the node's steps with those that need no draw, and that use only these cards."""
    node.tried = node.step_count = 0
    kings = cards & deal.of_rank[KING]
    if not deal.has_pairs:
        add_cards(node, node.time, cards & deal.matches[node.top])
    elif kings:
        add_cards(node, node.time, kings & -kings)
    else:
        rest = cards
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            add_partners(node, node.time, cards & ~rest & deal.matches[deal.ranks[card]], card)
