"""Pruning: a position is lost if its cards in play need more runs than the columns can hold.

A card in the waste or the stock is hidden. If more Sixes than Sevens are hidden, then more Sevens
than Sixes are in play. Each extra Seven has no Six to go on it, so it ends a run. That is a gap.
The columns can hold one run each, plus one for each break in sequence that is left from the deal.
"""

from games.engine.position import Position
from games.solver.compiled.jit import Array, Record, compiled
from games.solver.compiled.rules import STEPS

TOO_LATE = -1
_MANY_EXITS = 9  # Counting stops here.


def gap_limit(position: Position) -> int:
    """The most gaps that fit. No move makes a new break, so this holds for the rest of the game."""
    variant = position.variant
    if any(build.alternate_colours for build in variant.builds.values()):
        return variant.card_count  # Gaps are counted within a suit, and such a run mixes suits.
    breaks = sum(
        card not in variant.takes(pile, below)
        for pile in variant.column_piles
        for below, card in zip(position.piles[pile], position.piles[pile][1:], strict=False)
    )
    # A foundation's run begins at step 0, where no gap is counted, unless it has another rule.
    first = variant.foundations[0]
    others = sum(build != first or not build.starts_with for build in variant.foundations)
    return len(variant.columns) + breaks + others


@compiled
def count_gaps(lanes: int, waste: Array, stock: Array) -> tuple[int, int]:
    """Count the gaps, and the cards in play that wait for a hidden card to go home first."""
    gaps = waiting = 0
    for lane in range(lanes):
        before = most = 0
        for step in range(STEPS):
            hidden = waste[lane * STEPS + step] + stock[lane * STEPS + step]
            most = max(most, hidden)
            gaps += max(0, before - hidden)
            waiting += most - hidden
            before = hidden
    return gaps, waiting


@compiled
def _gaps_opened(waste: Array, stock: Array, place: int) -> int:
    """How many gaps one more hidden card at this lane and step would add: -1, 0 or 1."""
    step, hidden, change = place % STEPS, waste[place] + stock[place], 0
    if step > 0 and waste[place - 1] + stock[place - 1] > hidden:
        change -= 1
    if step < STEPS - 1 and waste[place + 1] + stock[place + 1] <= hidden:
        change += 1
    return change


@compiled
def find_exit_depth(
    lanes: int,
    max_gaps: int,
    rest: Array,
    top: int,
    stock: Array,
    hidden: Array,
    now: int,
    last: int,
) -> int:
    """The last depth, from `now` to `last`, at which a card can leave the top of the waste.

    The gaps must fit just before it leaves and just after. `rest` counts the cards under it.
    """
    if last < now:
        return TOO_LATE
    places = lanes * STEPS
    gaps, _ = count_gaps(lanes, rest, hidden[last])
    for depth in range(last, now - 1, -1):
        if gaps <= max_gaps and gaps + _gaps_opened(rest, hidden[depth], top % places) <= max_gaps:
            return depth
        if depth > now:
            gaps += _gaps_opened(rest, hidden[depth], stock[depth - 1] % places)
    return TOO_LATE


@compiled
def count_exits(problem: Record, lanes: int, rest: Array, top: int, now: int, last: int) -> int:
    """At how many depths from `now` to `last` the card can leave, as in `find_exit_depth`."""
    places, exits = lanes * STEPS, 0
    gaps, _ = count_gaps(lanes, rest, problem.hidden[last])
    for depth in range(last, now - 1, -1):
        hidden = problem.hidden[depth]
        exits += gaps + max(0, _gaps_opened(rest, hidden, top % places)) <= problem.max_gaps
        if exits == _MANY_EXITS:
            break
        if depth > now:
            gaps += _gaps_opened(rest, hidden, problem.stock[depth - 1] % places)
    return exits
