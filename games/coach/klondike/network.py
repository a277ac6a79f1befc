"""A small network that values a position in which a card is about to turn up.

Its inputs name no suit, so what it learns about one holds for all four.
"""

from typing import TypeAlias

import numpy as np

from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import Record, compiled, inlined, struct
from games.solver.klondike.cards import ALL, DECK_SIZE, KINGS, suit_of
from games.solver.klondike.nodes import Deal, Node, empty_columns, legal, uncovered

UNITS = 32

# Where a card is. A base is told by how many cards lie under it, and a card of the stock by
# whether every pass offers it, only this one does, one move could make it so, or none of these.
_HOME, _FACE_UP, _LAST_BASE, _LOW_BASE, _HIGH_BASE, _FACE_DOWN = range(6)
_OFFERED, _OFFERED_NOW, _NEAR, _FAR = range(6, 10)
_STATES = 10
_ROOMS = 12  # What a card has to lie on: see `_room`.
_GAPS = 5  # How many cards must go home before it.
_MOST = 32  # No count reaches this.

# The first input of each group.
_BY_RANK = 0
_BY_PROSPECTS = _BY_RANK + 13 * _STATES * _STATES
_BY_BASE = _BY_PROSPECTS + _STATES * _ROOMS * _GAPS * 2
_BY_SEQUENCE = _BY_BASE + 13 * 8
_COUNTS = _BY_SEQUENCE + _STATES * _STATES * _GAPS
INPUTS = _COUNTS + 7 * _MOST

WEIGHTS = struct(inputs=(np.float32, (INPUTS, UNITS)), outputs=(np.float32, UNITS))

Inputs: TypeAlias = Record
ACTIVE = struct(length=np.int64, rows=(np.int16, 160))

Network: TypeAlias = Record
NETWORK = struct(
    weights=WEIGHTS, sums=(np.float32, UNITS), active=ACTIVE, states=(np.int8, DECK_SIZE)
)


@compiled
def describe(network: Network, deal: Deal, node: Node, face_down: int) -> None:
    """List the active inputs. One column has `face_down` cards, and no base yet."""
    active, states = network.active, network.states
    active.length = 0
    ups, downs = legal(deal, node)
    empty = empty_columns(deal, node) - 1
    playable = ups | (downs if empty else downs & ~KINGS)
    hidden = ALL & ~(node.home | node.face_up | node.stock)
    for card in range(DECK_SIZE):
        states[card] = (node.face_up >> card & 1) * _FACE_UP + (hidden >> card & 1) * _FACE_DOWN
    cards = node.bases
    while cards:
        card = lowest(cards)
        depth = deal.depth[card]
        states[card] = _LAST_BASE + (depth > 0) + (depth > 2)
        _add(active, _BY_BASE + card // 4 * 8 + min(depth, 7))
        cards &= cards - 1
    _describe_stock(network, deal, node, playable)

    for card in range(0, DECK_SIZE, 2):
        low, high = min(states[card], states[card + 1]), max(states[card], states[card + 1])
        if high != _HOME:
            _add(active, _BY_RANK + (card // 4 * _STATES + low) * _STATES + high)
    tops, heights = uncovered(node), node.key >> 24
    cards = ALL & ~node.home
    while cards:
        card = lowest(cards)
        gap, state = min(card // 4 - (heights >> 4 * suit_of(card) & 15), _GAPS - 1), states[card]
        if state != _FACE_UP:
            room = min(empty, 2) if KINGS >> card & 1 else _room(node, tops, hidden, card + 4)
            twin_waits = (node.bases | hidden) >> (card ^ 1) & 1
            prospects = ((state * _ROOMS + room) * _GAPS + gap) * 2 + twin_waits
            _add(active, _BY_PROSPECTS + prospects)
        if gap < _GAPS - 1:
            before = states[card - 4 ^ 2] if gap else tops >> card & 1
            _add(active, _BY_SEQUENCE + (state * _STATES + before) * _GAPS + gap)
        cards &= cards - 1

    _add(active, _COUNTS + min(count(hidden), _MOST - 1))
    _add(active, _COUNTS + _MOST + count(node.stock))
    _add(active, _COUNTS + 2 * _MOST + face_down)
    _add(active, _COUNTS + 3 * _MOST + empty * 4 + min(count(KINGS & (hidden | node.bases)), 3))
    _add(active, _COUNTS + 4 * _MOST + count(playable & node.stock))
    _add(active, _COUNTS + 5 * _MOST + count(playable & node.bases))
    _add(active, _COUNTS + 6 * _MOST + count(tops & node.face_up))


@inlined
def _add(active: Inputs, row: int) -> None:
    active.rows[active.length] = row
    active.length += 1


@inlined
def _describe_stock(network: Network, deal: Deal, node: Node, playable: int) -> None:
    places, height, taken = node.places, 0, 0
    while places:
        card = deal.order[lowest(places)]
        places, height = places & places - 1, height + 1
        if deal.draw == 1 or height % 3 == 0 or not places:
            state = _OFFERED
        elif node.reach >> card & 1:
            state = _OFFERED_NOW
        elif taken >= height % 3 or playable >> deal.order[lowest(places)] & 1:
            state = _NEAR
        else:
            state = _FAR
        network.states[card] = state
        taken += playable >> card & 1


@inlined
def _room(node: Node, tops: int, hidden: int, parent: int) -> int:
    """From 3 up, as the lower numbers count the empty columns for a King."""
    pair = 3 << (parent & ~1)
    if tops & pair:
        return 3
    if node.reach & pair:
        return 4 + (tops >> parent + 4 & 1)
    return int(6 + count(hidden & pair) + 3 * (node.stock & pair != 0))


@compiled
def log_odds(network: Network, active: Inputs) -> float:
    weights, sums = network.weights, network.sums
    for unit in range(UNITS):
        sums[unit] = 0
    for index in range(active.length):
        row = np.uint64(active.rows[index])
        for unit in range(UNITS):
            sums[unit] += weights.inputs[row, unit]
    total = 0.0
    for unit in range(UNITS):
        total += max(sums[unit], np.float32(0)) * weights.outputs[unit]
    return total


@inlined
def as_chance(odds: float) -> float:
    """The logistic function, nearly. `exp` may differ in its last digit between machines."""
    power = 1 + min(abs(odds), 30.0) / 1024
    for _ in range(10):
        power *= power
    return power / (1 + power) if odds > 0 else 1 / (1 + power)
