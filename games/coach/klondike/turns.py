"""Lists a turn's options: the lines that end by turning up a card. The shortest come first."""

from typing import TypeAlias

import numpy as np

from games.coach.klondike.network import NETWORK, describe, log_odds
from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import Array, Record, compiled, inlined, struct
from games.solver.klondike.cards import ALL, DECK_SIZE
from games.solver.klondike.depth_first import SEARCH, clear_table, is_new
from games.solver.klondike.nodes import (
    CARD,
    HOME,
    LINE,
    NODE,
    Deal,
    Node,
    copy,
    draws_to,
    legal,
    phase,
    play,
)
from games.solver.klondike.pruning import forced, sure_score, worthwhile

MOST_NODES = 20_000
MOST_OPTIONS = 256
TABLE_SIZE = 1 << 15

_STEP_COST = 0.03  # In log odds. A longer line must be better by more than the network's error.
_ORDER_BITS = 5
_MOST_ORDERED = 12

_VISIT = struct(
    node=NODE,
    parent=np.int64,
    step=np.int64,
    length=np.int64,
    # The line that leads here: the cards that went home, those that went to a column, and the
    # places of those that came from the stock, in their order.
    ups=np.int64,
    downs=np.int64,
    order=np.int64,
    order_bits=np.int64,
)
_OPTION = struct(visit=np.int64, step=np.int64, value=np.float64)

Work: TypeAlias = Record
WORK = struct(
    search=SEARCH,  # Its deal holds no face-down card.
    network=NETWORK,
    most_nodes=np.int64,
    enough_nodes=np.int64,  # It stops after so many, if it has an option.
    is_first_pass=np.bool_,  # A draw would end the turn, so only the waste's top can be played.
    noticed=np.int64,  # The cards whose moves it sees.
    hasty=np.int64,  # Those that it plays whenever it can, unless it can turn up a card.
    start=NODE,
    node=NODE,
    after=NODE,
    line=LINE,
    guess=(np.int64, DECK_SIZE),
    under=(np.int64, DECK_SIZE),  # As in a deal. It is read only when a card turns up.
    best_score=np.int64,
    last_forced=np.int64,  # The visit that ends the steps which it makes before any choice.
    best_option=np.int64,
    option_count=np.int64,
    options=(_OPTION, MOST_OPTIONS),
    visit_count=np.int64,
    visits=(_VISIT, MOST_NODES),
)


@compiled
def list_options(work: Work, table: Array) -> None:
    """Search breadth first from `work.node`."""
    deal, root = work.search.deal, work.visits[0]
    copy(work.node, root.node)
    root.length, root.ups, root.downs, root.order, root.order_bits = 0, 0, 0, 0, 0
    work.visit_count, work.option_count, work.best_score, work.last_forced = 1, 0, 0, 0
    bits = clear_table(table, work.most_nodes)
    is_new(table, bits, root.node.key, phase(deal, root.node))
    covering, cards = 0, root.node.bases
    while cards:
        covering |= (cards & -cards) * (deal.depth[lowest(cards)] > 0)
        cards &= cards - 1
    index = 0
    while index < work.visit_count and not (work.option_count and index >= work.enough_nodes):
        node = work.visits[index].node
        work.best_score = max(work.best_score, sure_score(deal, node))
        ups, downs, is_forced = _choices(work, node, covering)
        while ups | downs:
            step = lowest(ups) | HOME if ups else lowest(downs)
            if covering >> (step & CARD) & 1:
                _add_option(work, index, step)
            elif work.visit_count < (work.enough_nodes if work.option_count else work.most_nodes):
                _add_visit(work, table, bits, index, step)
                if is_forced and index == work.last_forced:
                    work.last_forced = work.visit_count - 1
            ups, downs = ups & ups - 1, downs if ups else downs & downs - 1
        index += 1


@inlined
def _choices(work: Work, node: Node, covering: int) -> tuple[int, int, bool]:
    """The cards to send home, those to put on a column, and whether the step is forced."""
    deal = work.search.deal
    if work.is_first_pass:
        node.reach = _waste_top(deal, node)
    ups, downs = legal(deal, node)
    ups, downs = ups & work.noticed, downs & work.noticed
    cards = forced(deal, node, ups)
    if not cards and not (ups | downs) & covering:
        cards = (ups | downs & ~node.home) & work.hasty
    if cards:
        card = _nearest(deal, node, cards)
        return card & ups, card & ~ups, True
    # A base that goes home can come back to wherever else it could have gone.
    downs &= ~(ups & covering)
    if work.hasty or work.is_first_pass:
        downs &= ~node.home
    ups, downs = worthwhile(deal, node, ups, downs)
    return ups, downs, False


@inlined
def _waste_top(deal: Deal, node: Node) -> int:
    places = node.places
    for _ in range(node.waste - 1):
        places &= places - 1
    return 1 << deal.order[lowest(places)] if node.waste else 0


@compiled
def _nearest(deal: Deal, node: Node, cards: int) -> int:
    """Of these cards, the one that needs the fewest draws."""
    best, fewest = 0, DECK_SIZE
    while cards:
        card = cards & -cards
        draws = 2 * draws_to(deal, node, lowest(card)) if node.stock & card else 1
        if draws < fewest:
            best, fewest = card, draws
        cards ^= card
    return best


@inlined
def _add_visit(work: Work, table: Array, bits: int, index: int, step: int) -> None:
    deal, parent, visit = work.search.deal, work.visits[index], work.visits[work.visit_count]
    copy(parent.node, visit.node)
    play(deal, visit.node, step)
    if not is_new(table, bits, visit.node.key, phase(deal, visit.node)):
        return
    work.visit_count += 1
    card = step & CARD
    visit.parent, visit.step, visit.length = index, step, parent.length + 1
    visit.ups = parent.ups | (step != card) << card
    visit.downs = parent.downs | (step == card) << card
    visit.order, visit.order_bits = parent.order, parent.order_bits
    has_room = visit.order_bits < _MOST_ORDERED * _ORDER_BITS
    if deal.draw > 1 and parent.node.stock >> card & 1 and has_room:
        visit.order |= deal.place[card] + 1 << visit.order_bits
        visit.order_bits += _ORDER_BITS


@compiled
def _add_option(work: Work, index: int, step: int) -> None:
    """Not if part of the line turns up the same card: the rest can wait until that is seen."""
    visit = work.visits[index]
    for earlier in range(work.option_count):
        if work.options[earlier].step == step:
            part = work.visits[work.options[earlier].visit]
            is_part = not (part.ups & ~visit.ups or part.downs & ~visit.downs)
            if is_part and visit.order & (1 << part.order_bits) - 1 == part.order:
                return
    if work.option_count == MOST_OPTIONS:
        return
    option = work.options[work.option_count]
    option.visit, option.step = index, step
    work.option_count += 1


@compiled
def value_options(work: Work) -> None:
    deal, network = work.search.deal, work.network
    work.best_option = 0
    for index in range(work.option_count):
        option = work.options[index]
        visit = work.visits[option.visit]
        copy(visit.node, work.after)
        play(deal, work.after, option.step)
        describe(network, deal, work.after, deal.depth[option.step & CARD])
        option.value = log_odds(network, network.active) - _STEP_COST * visit.length
        if option.value > work.options[work.best_option].value:
            work.best_option = index


@inlined
def face_down(node: Node) -> int:
    return int(ALL & ~(node.home | node.face_up | node.stock))
