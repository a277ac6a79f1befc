"""What a position costs. The search tries the cheapest first."""

from typing import NamedTuple

from games.solver.cells.nodes import DECK_SIZE, EMPTY_COLUMN, Node, Rules, next_for_home
from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import Record, inlined

_KING = 12
_ONE_SUIT = 0x1111111111111


class Weights(NamedTuple):
    """The cost of each of these in a position."""

    move: int  # A single move made so far, unless it went to a foundation.
    card: int  # A card that is not home.
    over_own_suit: int  # A card above a lower one of its suit.
    over_lower: int  # A card above any lower one.
    gap: int  # A card that does not build on the one under it.
    over_wanted: int  # A card above one that could go home.
    over_low_rank: int  # An eighth, for each card and each rank by which one under it is low.
    full_cell: int
    no_room: int  # Divided by one more than the number of free cells and empty columns.
    full_column: int
    low_base: int  # Each rank by which a column's first card is below a King.
    rank_in_cell: int


@inlined
def cost_of_column(rules: Rules, node: Node, weights: Record, column: int) -> tuple[int, int]:
    """Also returns how many of its cards must move at least once before they go home."""
    card = node.tops[column]
    if card == EMPTY_COLUMN:
        return 0, 0
    wanted, depth = next_for_home(node), 0
    above = over_own_suit = over_lower = gaps = over_wanted = over_low_rank = 0
    while True:
        over_lower |= above & -16 << (card & ~3)
        over_own_suit |= above & _ONE_SUIT << card
        above |= 1 << card
        over_low_rank += depth * (_KING - (card >> 2))
        over_wanted += depth * (wanted >> card & 1)
        under = node.under[card]
        if under == EMPTY_COLUMN:
            break
        gaps += ~rules.takes[under] >> card & 1
        card, depth = under, depth + 1
    must_move = count(over_own_suit)
    cost = weights.full_column + weights.low_base * (_KING - (card >> 2))
    cost += weights.over_own_suit * must_move + weights.over_lower * count(over_lower)
    cost += weights.gap * gaps + weights.over_wanted * over_wanted
    return cost + (weights.over_low_rank * over_low_rank >> 3), must_move


@inlined
def cost_of_the_rest(node: Node, weights: Record, empty_columns: int) -> int:
    cost = weights.move * node.moves + weights.card * (DECK_SIZE - node.score)
    in_cells = node.in_cells
    while in_cells:
        cost += weights.full_cell + weights.rank_in_cell * (lowest(in_cells) >> 2)
        in_cells &= in_cells - 1
    return int(cost + weights.no_room // (1 + node.free_cells + empty_columns))
