"""Quick play: plan the moves up to the next draw from the cards that show, and make the first."""

from typing import TypeAlias

import numpy as np

from games.coach.clearing.values import SCALES, gain, value
from games.solver.clearing.depth_first import SEARCH, advance, begin
from games.solver.clearing.nodes import (
    MOST_CARDS,
    NODE,
    PASS,
    Deal,
    Node,
    add_moves,
    copy,
    drop_kings,
    parts,
    skip_gaps,
    take,
    waste_top,
)
from games.solver.compiled.bits import count
from games.solver.compiled.jit import Record, compiled, inlined, struct

NO_STEP = -1  # Draw instead, if that is possible.
_MOST_PLANS = 300

Coach: TypeAlias = Record
COACH = struct(
    weights=SCALES,
    secrets=np.int64,  # The cards that are hidden at the start.
    foresight=np.int64,  # The most moves in a plan.
    oversight=np.int64,  # How many moves in 256 it does not notice.
    seed=np.int64,
    final_effort=np.int64,  # For the search that ends a rollout, once every card is known.
    plan=(NODE, MOST_CARDS + 2),
    gains=(np.float64, MOST_CARDS + 2),
    game=NODE,
    # The other moves, each with the sum of its leads over quick play's, and of their squares.
    rivals=(struct(step=np.int64, lead=np.int64, squares=np.int64), NODE["steps"].shape[0]),
    search=SEARCH,
)


@inlined
def mix(number: int) -> int:
    """A number from 0 to 2^31 that looks random."""
    number = (number ^ number >> 31) * 0x2545F4914F6CDD1D
    number = (number ^ number >> 29) * 0x5851F42D4C957F2D
    return number >> 33 & 0x7FFFFFFF


@inlined
def hidden_cards(coach: Coach, node: Node) -> int:
    deal = coach.search.deal
    unshown = deal.talon & -(1 << node.time + deal.shown) if node.time < PASS else 0
    if deal.has_pairs:
        unshown &= node.cards
    return int(coach.secrets & (node.cards & deal.layout & ~node.free | unshown))


@inlined
def can_draw(deal: Deal, node: Node) -> bool:
    has_redeal = node.time < deal.redeals * PASS and node.cards & deal.talon != 0
    return bool(node.time & PASS - 1 < deal.end or has_redeal)


@inlined
def draw(deal: Deal, node: Node) -> None:
    if not deal.has_pairs:
        node.top = deal.ranks[node.time]
        node.time += 1
        return
    if node.time & PASS - 1 < deal.end:
        node.time += 1
    else:
        node.time += PASS - deal.end + count(deal.layout)
    skip_gaps(deal, node)


@compiled
def list_moves(deal: Deal, node: Node, hidden: int) -> None:
    cards = node.free
    if deal.has_pairs:
        cards |= waste_top(deal, node) | node.cards & deal.shown << (node.time & PASS - 1)
    add_moves(deal, node, cards & ~hidden)


@compiled
def quick_step(coach: Coach, start: Node) -> int:
    deal, weights, root = coach.search.deal, coach.weights, coach.plan[0]
    hidden = hidden_cards(coach, start)
    copy(start, root)
    list_moves(deal, root, hidden)
    if not root.step_count:
        return NO_STEP
    may_draw = can_draw(deal, root)
    best, best_step = value(deal, root, hidden, weights) if may_draw else -np.inf, NO_STEP
    depth, plans, coach.gains[0] = 0, 0, 0.0
    while depth >= 0:
        node, child = coach.plan[depth], coach.plan[depth + 1]
        if node.tried == node.step_count:
            depth -= 1
            continue
        step = node.steps[node.tried]
        node.tried += 1
        if coach.oversight and may_draw and mix(mix(coach.seed) + step) & 255 < coach.oversight:
            continue
        copy(node, child)
        take(deal, child, step)
        _, first, second = parts(step)
        gained = coach.gains[depth] + gain(deal, child, first, hidden, weights)
        if second != first:
            gained += gain(deal, child, second, hidden, weights)
        worth = gained + value(deal, child, hidden, weights)
        if worth > best:
            best, best_step = worth, root.steps[root.tried - 1]
        plans += 1
        if depth + 1 < coach.foresight and plans < _MOST_PLANS:
            depth += 1
            coach.gains[depth] = gained
            list_moves(deal, child, hidden)
    return int(best_step)


@compiled
def play_on(coach: Coach, node: Node) -> int:
    """Play the node to the end of its game. Returns the cards that are left in the layout."""
    search, deal = coach.search, coach.search.deal
    drop_kings(deal, node)
    while node.cards & deal.layout and hidden_cards(coach, node):
        step = quick_step(coach, node)
        if step != NO_STEP:
            take(deal, node, step)
        elif can_draw(deal, node):
            draw(deal, node)
        else:
            break
    begin(search, node)
    advance(search, coach.final_effort)
    return int(search.fewest_left)
