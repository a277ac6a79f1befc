"""The workspace holds all the memory of the coach's searches."""

from typing import TypeAlias

import numpy as np

from games.coach.compiled.features import MAX_FEATURES
from games.coach.compiled.network import MAX_INPUTS, NETWORK, SECOND_LAYER
from games.coach.compiled.table import LINE, MAX_CARDS, MAX_LINE, TABLE
from games.engine.variants import Variant
from games.solver.compiled.jit import Record, new_record, struct
from games.solver.compiled.moves import MAX_MOVES, MOVE
from games.solver.compiled.piles import PILE, first_piles
from games.solver.compiled.rules import MAX_PILES, NO_CARD, RULES, rules_of

MAX_NODES = 20_000
MAX_ENTRIES = 1 << 16
MAX_STORED_PILES = 24_000
MAX_OPTIONS = 8
GROUPS = 1 << 12

# An entry is a position that the search has valued. A node is one whose moves it has tried.
ENTRY = struct(
    parent=np.int32,  # The node from which the move is made.
    move=MOVE,
    score=np.int16,
    length=np.int16,  # The number of cards moved on the way from the start.
    value=np.float32,  # The expected final score.
    merit=np.float32,  # The value as this style of play sees it.
    priority=np.float32,  # The merit, less a penalty for the similar nodes.
    groups=(np.uint16, 3),  # Hashes of its waste, its foundations and its buried cards.
)
NODE = struct(
    hash=np.uint64,
    entry=np.int32,
    score=np.int16,
    empty_columns=np.int16,
    row=(np.int32, MAX_PILES),
)
# The fields of `levels.Style`, and a seed for its errors.
STYLE = struct(
    nodes=np.int64,
    final_nodes=np.int64,
    greed=np.float64,
    thrift=np.float64,
    oversight=np.float64,
    move_cost=np.float64,
    seed=np.int64,
)
# A way to end a turn.
OPTION = struct(
    entry=np.int64,
    value=np.float64,
    line=LINE,
    table=TABLE,
    result=np.float64,  # Of its latest rollout.
    gain=np.float64,  # Sums over its rollouts, of its lead over option 0 and of that squared.
    squares=np.float64,
)
PROGRESS = struct(
    search=np.int64,  # It counts searches, so that nothing has to be cleared between them.
    piles=np.int64,
    nodes=np.int64,
    entries=np.int64,
    waiting=np.int64,
    tried=np.int64,  # Moves, counting those that led to a position already met.
    mask=np.int64,  # The number of slots in use in `seen`, minus one.
    effort=np.int64,  # A repeatable measure of time, in positions valued.
)

Workspace: TypeAlias = Record
WORKSPACE = struct(
    rules=RULES,
    card_count=np.int64,
    progress=PROGRESS,
    network=NETWORK,
    # What the features need to know of the stock. A `place` is a card's lane and step.
    stock_left=np.int64,
    unseen=(np.int16, NO_CARD + 1),  # [place]
    held_up=(np.int16, NO_CARD),  # [place]: the most unseen copies of any earlier card.
    counts=(np.int16, NO_CARD + 1),  # Scratch space, as are the next ten fields.
    moves=(MOVE, MAX_MOVES),
    feature_count=np.int64,
    features=(np.int32, MAX_FEATURES),
    child=NODE,
    child_line=LINE,
    path=(np.int32, MAX_LINE),
    sums=(np.float32, (3, MAX_INPUTS)),  # First-layer sums: of the stock, a node and its child.
    pooled=(np.float32, MAX_INPUTS),
    second=(np.float32, SECOND_LAYER),
    line=LINE,
    # The arguments and results of the functions in `turns.py`.
    style=STYLE,
    table=TABLE,
    options=(OPTION, MAX_OPTIONS),
    order=(np.int8, MAX_CARDS),  # Scratch space for a stock.
    first_cards=(np.int8, MAX_CARDS),
    nodes=(NODE, MAX_NODES + 2),
    entries=(ENTRY, MAX_ENTRIES),
    similar=(struct(search=np.int64, nodes=np.int64), (GROUPS, 3)),
    heap=(np.int32, MAX_ENTRIES + 1),
    seen=(struct(hash=np.uint64, search=np.int64), 2 * MAX_ENTRIES),
    piles=(PILE, MAX_STORED_PILES),
    pile_sums=(np.float32, (MAX_STORED_PILES, MAX_INPUTS)),
)


def new_workspace(variant: Variant) -> Workspace:
    """Its network is still empty."""
    work = new_record(WORKSPACE)
    work["rules"], work["card_count"] = rules_of(variant), variant.card_count
    fixed = first_piles(work["rules"])
    work["piles"][: len(fixed)] = fixed
    return work
