"""What a position is worth to quick play. The places of hidden cards make no difference to it."""

from typing import NamedTuple, TypeAlias

import numpy as np

from games.solver.clearing.depth_first import without_partner
from games.solver.clearing.nodes import KING, NO_RANK, Deal, Node
from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import Record, compiled, inlined, struct


class Weights(NamedTuple):
    """A card that leaves the layout is worth 1. Each of these is worth so much more."""

    free: float = 0  # An uncovered card.
    buried: float = 0  # A card that lies under another, once for each such other.
    scarce: float = 0  # A card of the layout, divided by the cards that it could leave with.
    stuck: float = 0  # A card that can no longer leave.
    ready: float = 0  # The chance that an unseen card matches an uncovered one.
    # Only where cards go onto the waste.
    crowded: float = 0  # As `scarce`, times the cards of its rank in the layout.
    unaided: float = 0  # As `scarce`, but counting only unseen cards.
    linked: float = 0  # A card that covers one that can follow it.
    turned: float = 0  # A card that has been turned up, for each move while it might follow.
    # Only in a game of pairs.
    talon: float = 0  # A card in the waste or the stock.


Scales: TypeAlias = Record
SCALES = struct(**dict.fromkeys(Weights._fields, np.float64))


@compiled
def value(deal: Deal, node: Node, hidden: int, weights: Scales) -> float:
    """As it stands before a draw. `hidden` may include cards that a plan has uncovered."""
    layout, wanted = node.cards & deal.layout, 0
    if not layout:
        return 1000.0
    total = weights.free * count(node.free) - count(layout)
    cards = node.free & ~hidden
    while cards:
        wanted |= deal.matches[deal.ranks[lowest(cards)]]
        cards &= cards - 1
    total += weights.ready * count(wanted & hidden) / max(1, count(hidden))
    if deal.has_pairs:
        return float(total + _pairs_value(deal, node, hidden, weights))
    return float(total + _ranks_value(deal, layout, hidden, weights))


@inlined
def gain(deal: Deal, node: Node, card: int, hidden: int, weights: Scales) -> float:
    """What the card's removal adds, beyond `value`. The node is the position after it."""
    if not deal.layout >> card & 1:
        return 0.0
    links = deal.covers[card] & deal.matches[deal.ranks[card]] & ~hidden
    total = weights.turned * count(node.free & hidden) - weights.linked * count(links)
    return float(total - weights.buried * (count(deal.buries[card]) - 1))


@inlined
def _ranks_value(deal: Deal, layout: int, hidden: int, weights: Scales) -> float:
    total, share_in_layout = 0.0, count(hidden & layout) / max(1, count(hidden))
    for rank in range(NO_RANK):
        alike = deal.of_rank[rank]
        cards = count(alike & layout & ~hidden) + share_in_layout * count(alike & hidden)
        if cards:
            hosts = count(deal.matches[rank] & (layout | hidden))
            total += cards * (weights.scarce + weights.crowded * cards) / (hosts + 1)
            total += cards * weights.unaided / (count(deal.matches[rank] & hidden) + 1)
            total += weights.stuck * max(0.0, cards - hosts)
    return total


@inlined
def _pairs_value(deal: Deal, node: Node, hidden: int, weights: Scales) -> float:
    kings = deal.of_rank[KING]
    total = weights.talon * count(node.cards & deal.talon & ~hidden & ~kings)
    total += weights.stuck * count(without_partner(deal, node.cards, node.cards, hidden))
    cards = node.cards & deal.layout & ~hidden & ~kings
    while cards:
        card = lowest(cards)
        partners = deal.matches[deal.ranks[card]] & node.cards & (~deal.related[card] | hidden)
        total += weights.scarce / (count(partners) + 1)
        cards &= cards - 1
    return float(total)
