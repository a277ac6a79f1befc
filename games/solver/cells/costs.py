"""What a position costs. The search tries the cheapest first."""

from typing import NamedTuple

from games.solver.cells.nodes import (
    DECK_SIZE,
    EMPTY_COLUMN,
    Node,
    Rules,
    lowest_card,
    next_for_home,
)
from games.solver.compiled.jit import Record, inlined


class Weights(NamedTuple):
    """The cost of each of these in a position."""

    move: int  # A single move made so far, unless it went to a foundation.
    card: int  # A card that is not home.
    over_own_suit: int  # A card above a lower one of its suit.
    over_lower: int  # A card above any lower one.
    gap: int  # A card that does not build on the one under it.
    over_wanted: int  # A card above one that could go home.
    over_nearest: int  # The same, for the least covered of those.
    over_low_rank: int  # An eighth, for each card and each rank by which one under it is low.
    full_cell: int
    no_room: int  # Divided by one more than the number of free cells and empty columns.
    full_column: int
    low_base: int  # Each rank by which a column's first card is below a King.
    rank_in_cell: int


@inlined
def cost_of(rules: Rules, node: Node, weights: Record) -> tuple[int, int]:
    """Also returns how many more moves a win needs at least, besides those to the foundations."""
    wanted, nearest, room = next_for_home(node), DECK_SIZE, node.free_cells
    cost = weights.move * node.moves + weights.card * (DECK_SIZE - node.score)
    over_own_suit = over_lower = gaps = over_wanted = over_low_rank = 0
    for column in range(rules.columns):
        card = node.tops[column]
        if card == EMPTY_COLUMN:
            room += 1
            continue
        # From the top down. The sets hold the cards above that no lower card has been found under.
        depth = above = above_by_suit = 0
        while True:
            higher = above & -16 << (card & ~3)
            own_suit = above_by_suit & 0x1111111111111 << card
            over_lower, over_own_suit = over_lower + count(higher), over_own_suit + count(own_suit)
            above, above_by_suit = above ^ higher | 1 << card, above_by_suit ^ own_suit | 1 << card
            over_low_rank += depth * (12 - (card >> 2))
            if wanted >> card & 1:
                over_wanted, nearest = over_wanted + depth, min(nearest, depth)
            under = node.under[card]
            if under == EMPTY_COLUMN:
                break
            gaps += ~rules.takes[under] >> card & 1
            card, depth = under, depth + 1
        cost += weights.full_column + weights.low_base * (12 - (card >> 2))
    in_cells = node.in_cells
    while in_cells:
        cost += weights.full_cell + weights.rank_in_cell * (lowest_card(in_cells) >> 2)
        in_cells &= in_cells - 1
    if not wanted & node.in_cells:
        cost += weights.over_nearest * nearest
    cost += weights.over_own_suit * over_own_suit + weights.over_lower * over_lower
    cost += weights.gap * gaps + weights.over_wanted * over_wanted
    cost += (weights.over_low_rank * over_low_rank >> 3) + weights.no_room // (1 + room)
    return cost, over_own_suit


@inlined
def count(cards: int) -> int:
    """LLVM turns this loop into one instruction."""
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total
