"""A depth-first search that visits no node twice. It can pause, and go on later."""

from typing import NamedTuple, TypeAlias

import numpy as np

from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import Array, Record, compiled, entry_point, inlined, struct
from games.solver.klondike.cards import DECK_SIZE, KINGS, with_twins
from games.solver.klondike.nodes import (
    CARD,
    DEAL,
    HOME,
    LINE,
    MOST_STEPS,
    NODE,
    Node,
    copy,
    height_in_waste,
    legal,
    phase,
    play,
    prepare,
)
from games.solver.klondike.pruning import forced, sure_score, wanted, worthwhile

PAUSED, WON, LOST, GAVE_UP = range(4)

_MOST_CHOICES = 32  # Seven columns take at most 16 cards, and the foundations 4.
_PHASE_BITS = 5
_MIXER = 0x9E3779B97F4A7C15 - 2**64


class Order(NamedTuple):
    """A priority for each kind of step. The highest is tried first."""

    base_up: int = 500
    base_down: int = 520
    per_card_under: int = 20
    emptying: int = 250  # In place of `base_down`, for a column's last card.
    for_a_king: int = 200  # On top of that, if a King is waiting.
    column_up: int = 300
    wanted_up: int = 400
    wanted_down: int = 380
    stock_up: int = 280
    stock_down: int = 200
    per_card_in_waste: int = 2
    back_down: int = 0


_FRAME = struct(
    node=NODE,
    # Steps that cannot be taken back, and are known to fail here.
    failed_ups=np.int64,
    failed_downs=np.int64,
    step=np.int64,  # The one being tried.
    choices=np.int64,
    ranked=(np.int32, _MOST_CHOICES),  # Each is a priority, and a step in the low byte.
)

Search: TypeAlias = Record
SEARCH = struct(
    deal=DEAL,
    start=NODE,
    order=struct(**dict.fromkeys(Order._fields, np.int64)),
    noise=np.int64,  # The most that chance adds to a priority.
    random=np.int64,
    takes_back=np.bool_,  # Whether cards leave the foundations. If not, the search proves nothing.
    is_complete=np.bool_,
    most_nodes=np.int64,
    nodes=np.int64,
    table_bits=np.int64,
    depth=np.int64,
    best_score=np.int64,
    best=LINE,
    frames=(_FRAME, MOST_STEPS),
)


@inlined
def random_below(search: Search, limit: int) -> int:
    search.random = search.random * 6364136223846793005 + 1442695040888963407
    return int((search.random >> 40 & 0xFFFFFF) * limit >> 24)


@compiled
def clear_table(table: Array, nodes: int) -> int:
    """Make room for so many nodes. Returns the number of bits in an index."""
    bits = 4
    while 1 << bits < nodes + nodes // 2:
        bits += 1
    for index in range(1 << bits):
        table[index] = 0
    return bits


@inlined
def is_new(table: Array, bits: int, key: int, own: int) -> bool:
    """Record a node by its key and phase, unless one was seen whose stock offers as much."""
    key, mask = key + 1, (1 << bits) - 1
    index = key * _MIXER >> 64 - bits & mask
    while table[index]:
        if table[index] >> _PHASE_BITS == key:
            other = table[index] & (1 << _PHASE_BITS) - 1
            if own == 0 or (0 < other <= own and (own - other) % 3 == 0):
                return False
        index = index + 1 & mask
    table[index] = key << _PHASE_BITS | own
    return True


@compiled
def begin(search: Search, table: Array) -> None:
    search.table_bits = clear_table(table, search.most_nodes)
    search.nodes, search.depth, search.best_score = 0, 0, -1
    search.is_complete = search.takes_back
    frame = search.frames[0]
    copy(search.start, frame.node)
    frame.failed_ups, frame.failed_downs, frame.choices = 0, 0, -1


@compiled
def run(search: Search, table: Array, pause_at: int) -> int:
    deal, depth = search.deal, search.depth
    while depth >= 0:
        frame = search.frames[depth]
        if frame.choices < 0:
            if search.nodes >= pause_at or search.nodes >= search.most_nodes:
                search.depth = depth
                return GAVE_UP if search.nodes >= search.most_nodes else PAUSED
            score = sure_score(deal, frame.node)
            if score > search.best_score:
                search.best_score, search.best.length = score, depth
                for index in range(depth):
                    search.best.steps[index] = search.frames[index].step
                if score == DECK_SIZE:
                    return WON
            _list_choices(search, table, frame)
        if not frame.choices:
            depth -= 1
        elif depth + 1 == MOST_STEPS:
            search.is_complete, frame.choices = False, 0
        else:
            depth += 1
            _try_next(search, frame, search.frames[depth])
    return LOST if search.is_complete else GAVE_UP


@entry_point
def advance(searches: Array, table: Array, nodes: int, is_first: bool) -> int:
    """Search so many more nodes."""
    search = searches[0]
    if is_first:
        prepare(search.deal, search.start)
        begin(search, table)
    return run(search, table, search.nodes + nodes)


@inlined
def _list_choices(search: Search, table: Array, frame: Record) -> None:
    deal, node = search.deal, frame.node
    ups, downs = legal(deal, node)
    frame.failed_ups &= ups & (node.bases | node.stock)
    frame.failed_downs &= downs & (node.bases | node.stock)
    frame.choices = 0
    cards = forced(deal, node, ups)
    if cards:
        if not cards & frame.failed_ups:
            frame.choices, frame.ranked[0] = 1, lowest(cards) | HOME
        return
    ups, downs = worthwhile(deal, node, ups & ~frame.failed_ups, downs & ~frame.failed_downs)
    if not search.takes_back:
        downs &= ~node.home
    if not ups | downs or not is_new(table, search.table_bits, node.key, phase(deal, node)):
        return
    search.nodes += 1
    wanted_up, wanted_down = wanted(node)
    while ups | downs:
        step = lowest(ups) | HOME if ups else lowest(downs)
        priority = _priority(search, node, step, wanted_up if ups else wanted_down)
        frame.ranked[frame.choices] = priority + random_below(search, search.noise) << 8 | step
        frame.choices += 1
        ups, downs = ups & ups - 1, downs if ups else downs & downs - 1


@inlined
def _priority(search: Search, node: Node, step: int, wanted_cards: int) -> int:
    order, card, is_up = search.order, step & CARD, step & HOME
    if node.stock >> card & 1:
        late = order.per_card_in_waste * height_in_waste(search.deal, node, card)
        if wanted_cards >> card & 1:
            return int(late + (order.wanted_up if is_up else order.wanted_down))
        return int(late + (order.stock_up if is_up else order.stock_down))
    if not node.bases >> card & 1:
        return int(order.column_up if is_up else order.back_down)
    depth = search.deal.depth[card]
    if depth:
        return int(order.per_card_under * depth + (order.base_up if is_up else order.base_down))
    return int(order.emptying + order.for_a_king * ((node.bases | node.reach) & KINGS != 0))


@inlined
def _try_next(search: Search, frame: Record, child: Record) -> None:
    best = 0
    for index in range(1, frame.choices):
        if frame.ranked[index] > frame.ranked[best]:
            best = index
    frame.step = step = frame.ranked[best] & 0xFF
    frame.choices -= 1
    frame.ranked[best] = frame.ranked[frame.choices]
    copy(frame.node, child.node)
    play(search.deal, child.node, step)

    # A step that failed before this one also fails after it, as their order makes no difference.
    # It does make one within a stock of threes, and if the step may now use a card that turned up.
    bit, stock = 1 << (step & CARD), frame.node.stock
    kept = ~stock if stock & bit and search.deal.draw > 1 else -1
    shown = with_twins(child.node.face_up & ~frame.node.face_up & ~bit)
    child.failed_ups = frame.failed_ups & kept & ~shown
    child.failed_downs = frame.failed_downs & kept & ~(shown >> 4)
    child.choices = -1
    if bit & (frame.node.bases | stock):  # By the time that this is read, the step has failed.
        if step & HOME:
            frame.failed_ups |= bit
        else:
            frame.failed_downs |= bit
