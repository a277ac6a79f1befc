"""The network's inputs: facts about a position, each of which is either true or false.

A fact about one card goes to the lane of its suit, and the others go to a shared lane. A `step`
is a rank, counted in the order in which the foundations take them. Trained weights depend on the
order and the shapes of the tables below.
"""

from math import prod

import numpy as np

from games.engine.variants import WASTE
from games.solver.compiled.gaps import count_gaps
from games.solver.compiled.jit import Array, Record, compiled
from games.solver.compiled.rules import NO_CARD, STEPS

SHARED = 4  # The lane after the four suits.
LANE_BITS = 3
MAX_FEATURES = 1536
_COPIES = 9  # A count of cards of one place is below this.
_KINDS = 2  # Piles of more kinds than this share their features.
_ON_NOTHING, _IN_SEQUENCE, _OUT_OF_SEQUENCE = range(3)

FAMILIES: list[Array] = []  # Each is a table of feature numbers.


def _numbered(*shape: int) -> Array:
    first = sum(family.size for family in FAMILIES)
    FAMILIES.append(np.arange(first, first + prod(shape), dtype=np.int32).reshape(shape))
    return FAMILIES[-1]


def _buckets(*edges: int) -> Array:
    return np.searchsorted(edges, np.arange(256), side="right").astype(np.int32)


_DEPTH = _buckets(1, 2, 3, 4, 6, 9, 13, 19, 27)
_STAGE = _buckets(1, 2, 4, 7, 11, 16, 22, 29, 37, 45, 54, 63, 72, 81, 90)

_COLUMN_CARD = _numbered(_KINDS, STEPS, 3, 2, 5)  # [kind, step, lies on, ends a run, runs above]
_BURIED = _numbered(5, 4, 4, 2)  # [runs above, step // 4, held up by, under a later card]
_RUN_START = _numbered(2, STEPS, 4, 3)  # [on nothing, step, unseen parents, runs above]
_COLUMN = _numbered(_KINDS, 6, STEPS)  # [kind, runs, step of the lowest card]
_COLUMN_TOP = _numbered(3, 6, 4)  # [runs, length of the top run, unseen followers]
_FOUNDATION = _numbered(_KINDS, STEPS + 1)  # [kind, step or empty]
_WASTE_CARD = _numbered(STEPS, 10)  # [step, depth]
_WASTE_ORDER = _numbered(STEPS, 4, 4)  # [step, earlier cards under it, parents under it]
_WASTE_GAPS = _numbered(28, 3)  # [gaps once it is uncovered, depth]
_WASTE_PAIR = _numbered(2, STEPS, 5)  # [cards between, difference in steps, depth]
_HIDDEN = _numbered(STEPS, _COPIES, 5)  # [step, copies in waste and stock, parents less copies]
_TOTALS = _numbered(3, 32)  # [cards in the waste, gaps or waiting cards, amount]
_UNSEEN = _numbered(STEPS, _COPIES)  # [step, copies]
STOCK = _numbered(2, 16)  # [in the shared lane, stage]
_EMPTY_COLUMNS = _numbered(7, 6)  # [count, stage]
_DISTANCE = _numbered(6, STEPS + 1)  # [depth in the waste or a column's top, steps from home]
FEATURE_COUNT = sum(family.size for family in FAMILIES)


@compiled
def _add(work: Record, lane: int, feature: int) -> None:
    work.features[work.feature_count] = feature << LANE_BITS | lane
    work.feature_count += 1


@compiled
def _clip(number: int, low: int, high: int) -> int:
    """The number's offset from `low`, once it is between the two."""
    return max(low, min(number, high)) - low


@compiled
def add_stock_features(work: Record, table: Record) -> None:
    """Also notes what the other features need to know of the stock, so it must come first."""
    rules, stage = work.rules, _STAGE[table.stock_left]
    work.stock_left = table.stock_left
    for card in range(NO_CARD):
        work.unseen[card] = 0
    for card in range(NO_CARD):
        work.unseen[rules.place[card]] += table.unseen[card]
    _add(work, SHARED, STOCK[1, stage])
    for lane in range(rules.lanes):
        _add(work, lane, STOCK[0, stage])
        most = 0
        for step in range(STEPS):
            unseen = work.unseen[lane * STEPS + step]
            work.held_up[lane * STEPS + step], most = most, max(most, unseen)
            _add(work, lane, _UNSEEN[step, min(unseen, _COPIES - 1)])


@compiled
def add_pile_features(work: Record, pile: Record) -> None:
    rules = work.rules
    if pile.kind == WASTE:
        _add_waste(work, pile)
    elif pile.kind >= rules.first_foundation_kind:
        kind = (pile.kind - rules.first_foundation_kind) % _KINDS
        if pile.top == NO_CARD:
            _add(work, SHARED, _FOUNDATION[kind, STEPS])
        else:
            _add(work, rules.place[pile.top] // STEPS, _FOUNDATION[kind, pile.top % STEPS])
    elif pile.top != NO_CARD:
        _add_column(work, pile)


@compiled
def _add_column(work: Record, pile: Record) -> None:
    rules, kind, top = work.rules, (pile.kind - 1) % _KINDS, pile
    runs = starts = step = 0
    ends_run = True
    while pile.top != NO_CARD:
        place, below = rules.place[pile.top], work.piles[pile.rest]
        lane, step = place // STEPS, place % STEPS
        lies_on = _IN_SEQUENCE if pile.run > 1 else _OUT_OF_SEQUENCE
        if below.top == NO_CARD:
            lies_on = _ON_NOTHING
        _add(work, lane, _COLUMN_CARD[kind, step, lies_on, int(ends_run), min(runs, 4)])
        if runs:
            is_blocked = int(starts >> place + 1 & (1 << STEPS - 1 - step) - 1 != 0)
            held_up = min(work.held_up[place], 3)
            _add(work, SHARED, _BURIED[min(runs, 4), step // 4, held_up, is_blocked])
        ends_run = lies_on != _IN_SEQUENCE
        if ends_run:
            parents = _unseen_neighbours(work, place + 1) if step < STEPS - 1 else 0
            _add(work, SHARED, _RUN_START[int(lies_on == _ON_NOTHING), step, parents, min(runs, 2)])
            runs, starts = runs + 1, starts | 1 << place
        pile = below
    followers = _unseen_neighbours(work, rules.place[top.top] - 1) if top.top % STEPS else 0
    _add(work, SHARED, _COLUMN[kind, min(runs, 6) - 1, step])
    _add(work, SHARED, _COLUMN_TOP[min(runs, 3) - 1, min(top.run, 6) - 1, followers])


@compiled
def _unseen_neighbours(work: Record, place: int) -> int:
    """How many unseen cards of this step, up to 3, could lie next to a card of this lane."""
    if not work.rules.alternates:
        return int(min(work.unseen[place], 3))
    # The two black suits are numbered first, and then the two red ones.
    other = place % STEPS + (2 * STEPS if place < 2 * STEPS else 0)
    return int(min(work.unseen[other] + work.unseen[other + STEPS], 3))


@compiled
def _add_waste(work: Record, top: Record) -> None:
    rules, piles, counts = work.rules, work.piles, work.counts
    for place in range(NO_CARD + 1):
        counts[place] = 0
    size, pile = 0, top
    while pile.top != NO_CARD:
        counts[rules.place[pile.top]] += 1
        size, pile = size + 1, piles[pile.rest]

    gaps, waiting = count_gaps(rules.lanes, counts, work.unseen)
    _add(work, SHARED, _TOTALS[0, min(size // 2, 31)])
    _add(work, SHARED, _TOTALS[1, min(gaps, 31)])
    _add(work, SHARED, _TOTALS[2, min(waiting // 3, 31)])
    gaps = 0  # From here on, they are counted as if the stock were gone.
    for place in range(rules.lanes * STEPS):
        step, hidden = place % STEPS, counts[place] + work.unseen[place]
        surplus = 0
        if step < STEPS - 1:
            surplus = counts[place + 1] + work.unseen[place + 1] - hidden
            gaps += max(0, counts[place] - counts[place + 1])
        _add(work, place // STEPS, _HIDDEN[step, min(hidden, _COPIES - 1), _clip(surplus, -2, 2)])

    pile = top
    for depth in range(size):
        place, below = rules.place[pile.top], piles[pile.rest]
        lane, step = place // STEPS, place % STEPS
        _add(work, SHARED, _WASTE_GAPS[min(gaps, 27), _DEPTH[depth] // 4])
        counts[place] -= 1
        earlier = 0
        for other in range(place - step, place):
            earlier = max(earlier, counts[other])
        parents = counts[place + 1] - counts[place] if step < STEPS - 1 else 1
        gaps += (step > 0 and counts[place - 1] > counts[place]) - (parents <= 0)
        order = _WASTE_ORDER[step, _clip(earlier - counts[place], -1, 2), _clip(parents, -1, 2)]
        _add(work, lane, order)
        _add(work, lane, _WASTE_CARD[step, _DEPTH[depth]])
        pile = below
        for between in range(2):
            if below.top != NO_CARD and rules.place[below.top] // STEPS == lane:
                difference = (below.top - step) % STEPS
                _add(work, SHARED, _WASTE_PAIR[between, difference, _DEPTH[depth] // 2])
            below = piles[below.rest]


@compiled
def add_position_features(work: Record, node: Record, wanted: int) -> None:
    """The facts that involve several piles. The foundations take the `wanted` cards next."""
    piles, stage = work.piles, (_STAGE[work.stock_left] + 2) // 3
    _add(work, SHARED, _EMPTY_COLUMNS[min(node.empty_columns, 6), stage])
    pile = piles[node.row[WASTE]]
    for depth in range(4):
        if pile.top != NO_CARD:
            _add(work, SHARED, _DISTANCE[depth, _steps_from_home(pile.top, wanted)])
            pile = piles[pile.rest]
    if work.rules.lanes == 1:
        for column in range(1, work.rules.columns + 1):
            pile = piles[node.row[column]]
            if pile.top != NO_CARD:
                kind = (pile.kind - 1) % _KINDS
                _add(work, SHARED, _DISTANCE[4 + kind, _steps_from_home(pile.top, wanted)])


# [the steps that the foundations take next, as a mask]: the highest of them.
_HIGHEST = np.array([mask.bit_length() - 1 for mask in range(1 << STEPS)], np.int8)


@compiled
def _steps_from_home(card: int, wanted: int) -> int:
    step, every = card % STEPS, (1 << STEPS) - 1
    lane = wanted >> card - step & every
    return int(STEPS - 1 - _HIGHEST[(lane << STEPS | lane) >> step + 1 & every])
