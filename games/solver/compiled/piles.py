"""Every pile that a search meets is stored once, as a card on a smaller pile.

So a pile is one number, a position is a short row of numbers, and whatever is worked out about a
pile serves all the positions that have it.
"""

import numpy as np

from games.solver.compiled.jit import Array, Record, compiled, struct
from games.solver.compiled.rules import NO_CARD, Rules

PILE = struct(
    movable=np.int64,  # The cards of the run on top.
    rest=np.int32,  # This pile without its top card.
    floor=np.int32,  # This pile without the run on top.
    child=np.int32,  # The piles whose `rest` this is, as a linked list.
    sibling=np.int32,
    cost=np.int32,
    strain=np.float32,  # For a waste: the part of its cost that is the same at any depth.
    costed_at=np.int16,  # The depth at which `cost` was worked out.
    deadline=np.int16,  # For a waste: the last depth at which its top card can leave.
    top=np.int8,
    kind=np.int8,
    run=np.int8,  # Cards in the run on top.
)
UNKNOWN = -2
PER_KIND = NO_CARD + 1  # Each kind's piles of one card, and its empty pile, have fixed numbers.
_LONGEST_RUN = 100  # A run that goes round the corner could outgrow its field.


def first_piles(rules: Rules) -> Array:
    """The piles with fixed numbers."""
    piles = np.zeros(rules["kinds"] * PER_KIND, PILE)
    kind, top = np.divmod(np.arange(len(piles)), PER_KIND)
    piles["kind"], piles["top"], piles["run"] = kind, top, top != NO_CARD
    piles["rest"] = piles["floor"] = kind * PER_KIND + NO_CARD
    piles["movable"] = np.where(top == NO_CARD, 0, 1 << top)
    piles["costed_at"] = piles["deadline"] = UNKNOWN
    return piles


@compiled
def put(space: Record, number: int, card: int) -> int:
    """The pile that `card` on pile `number` makes."""
    rules, piles = space.rules, space.piles
    below = piles[number]
    # Of a foundation only the top card matters.
    if below.top == NO_CARD or below.kind >= rules.first_foundation_kind:
        return int(below.kind * PER_KIND + card)
    child = below.child
    while child:
        if piles[child].top == card:
            return int(child)
        child = piles[child].sibling

    new = space.progress.piles
    space.progress.piles += 1
    pile = piles[new]
    pile.top, pile.kind, pile.rest = card, below.kind, number
    pile.child, pile.sibling, below.child = 0, below.child, new
    pile.costed_at = pile.deadline = UNKNOWN
    if rules.takes[below.kind, below.top] >> card & 1 and below.run < _LONGEST_RUN:
        pile.run, pile.floor, pile.movable = below.run + 1, below.floor, below.movable | 1 << card
    else:
        pile.run, pile.floor, pile.movable = 1, number, 1 << card
    return int(new)
