"""Piles are interned: each is stored once, as a card on top of a smaller pile.

A pile is therefore one number, and a position is a short row of numbers. A pile's cost is computed
once for all the positions that contain it.
"""

import numpy as np

from games.solver.compiled.jit import Array, Record, compiled, struct
from games.solver.compiled.rules import NO_CARD, Rules

PILE = struct(
    movable=np.int64,  # The cards of the run on top.
    rest=np.int32,  # This pile without its top card.
    under_run=np.int32,  # This pile without the run on top.
    child=np.int32,  # The piles whose `rest` this is, as a linked list.
    sibling=np.int32,
    cost=np.int32,
    fixed_cost=np.float32,  # For a waste: the part of its cost that is the same at any depth.
    costed_at=np.int16,  # The depth at which `cost` was worked out.
    exit_depth=np.int16,  # For a waste: the last depth at which its top card can leave.
    top=np.int8,
    kind=np.int8,
    run=np.int8,  # Cards in the run on top.
)
UNKNOWN = -2
PER_KIND = NO_CARD + 1  # Each kind's piles of one card, and its empty pile, have fixed numbers.
_MAX_RUN = 100  # A run that wraps from Ace to King could otherwise overflow its field.


def first_piles(rules: Rules) -> Array:
    """The piles with fixed numbers."""
    piles = np.zeros(rules["kinds"] * PER_KIND, PILE)
    kind, top = np.divmod(np.arange(len(piles)), PER_KIND)
    piles["kind"], piles["top"], piles["run"] = kind, top, top != NO_CARD
    piles["rest"] = piles["under_run"] = kind * PER_KIND + NO_CARD
    piles["movable"] = np.where(top == NO_CARD, 0, 1 << top)
    piles["costed_at"] = piles["exit_depth"] = UNKNOWN
    return piles


@compiled
def put(work: Record, number: int, card: int) -> int:
    """Return the pile that results from putting `card` on pile `number`, and store it if new."""
    rules, piles = work.rules, work.piles
    below = piles[number]
    # Only the top card of a foundation matters.
    if below.top == NO_CARD or below.kind >= rules.first_foundation_kind:
        return int(below.kind * PER_KIND + card)
    child = below.child
    while child:
        if piles[child].top == card:
            return int(child)
        child = piles[child].sibling

    new = work.progress.piles
    work.progress.piles += 1
    pile = piles[new]
    pile.top, pile.kind, pile.rest = card, below.kind, number
    pile.child, pile.sibling, below.child = 0, below.child, new
    pile.costed_at = pile.exit_depth = UNKNOWN
    if rules.takes[below.kind, below.top] >> card & 1 and below.run < _MAX_RUN:
        pile.run, pile.under_run, pile.movable = (
            below.run + 1,
            below.under_run,
            below.movable | 1 << card,
        )
    else:
        pile.run, pile.under_run, pile.movable = 1, number, 1 << card
    return int(new)
