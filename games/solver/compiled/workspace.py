"""The workspace holds all the memory of a search. A node is a position that has been kept."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.engine.position import Position
from games.solver.beam.restarts import MAX_WIDTH
from games.solver.beam.weights import WEIGHT
from games.solver.compiled.frontier import FRONTIER, LIKENESSES
from games.solver.compiled.jit import Record, new_record, struct
from games.solver.compiled.moves import MAX_MOVES, MOVE
from games.solver.compiled.piles import PILE, first_piles
from games.solver.compiled.problem import PROBLEM, encode
from games.solver.compiled.rules import MAX_CARDS, MAX_PILES, NO_CARD, RULES, rules_of

# These bound the memory. Pages that a search never touches cost nothing.
_MAX_STORED_PILES = 2_000_000
_MAX_HISTORY = 10_000_000
_SLOTS = 2 * MAX_WIDTH

NODE = struct(
    # The hashes are sums over piles, so swapping piles with the same rule does not change them.
    hash=np.uint64,
    slot_hash=np.uint64,
    foundations_hash=np.uint64,
    under_runs_hash=np.uint64,
    waste_cards=np.int64,  # See `nodes.count_of`.
    cost=np.int32,
    history=np.int32,  # The index of the move that led to this node.
    score=np.int16,
    empty_columns=np.int16,
    row=(np.int32, MAX_PILES),
)
HISTORY = struct(before=np.int32, source=np.int8, target=np.int8, count=np.int8)

PROGRESS = struct(
    started=np.int64,
    depth=np.int64,
    first=np.int64,  # The index of this depth's first node.
    kept=np.int64,  # The number of nodes kept at this depth.
    limit=np.int64,  # The most nodes that this depth may keep.
    mask=np.int64,  # The number of slots in use in `seen` and `similar`, minus one.
    undrawn=np.int64,  # The range of the previous depth's nodes whose draw is still to be pushed.
    undrawn_end=np.int64,
    piles=np.int64,  # Piles stored.
    history=np.int64,  # Moves recorded.
    effort=np.int64,  # Nodes kept at all depths.
    best_score=np.int64,
    best_history=np.int64,
)

Workspace: TypeAlias = Record
WORKSPACE = struct(
    width=np.int64,
    last_width=np.int64,  # For the depth at which the stock is empty.
    prune=np.int64,
    guide_penalty=np.int64,
    progress=PROGRESS,
    rules=RULES,
    problem=PROBLEM,
    weights=(WEIGHT, MAX_CARDS + 1),  # [depth]
    counts=(np.int16, NO_CARD),  # Scratch space.
    moves=(MOVE, MAX_MOVES),
    # [pile]: twice the last depth at which the guide has this pile, plus 1 if it draws with it.
    guide_depth=(np.int32, 8192),
    guide_hashes=(np.uint64, PROBLEM["rows"].shape[0]),  # [row of the problem]: its hash.
    frontier=FRONTIER,
    piles=(PILE, _MAX_STORED_PILES),
    # Successive depths alternate between the two halves. The start node comes after both.
    nodes=(NODE, 2 * MAX_WIDTH + 1),
    seen=(np.uint64, _SLOTS),  # The transposition table: the hashes of this depth's nodes.
    similar=(np.int16, (_SLOTS, LIKENESSES)),  # [hash, feature]: how many kept nodes share it.
    history=(HISTORY, _MAX_HISTORY),
)


def new_workspace(start: Position, guide: Sequence[Position] = ()) -> Workspace:
    work = new_record(WORKSPACE)
    work["rules"] = rules_of(start.variant)
    encode(work["problem"], start, guide)
    return work


def reset(work: Workspace) -> None:
    """Clear what the previous pass left behind."""
    fixed = first_piles(work["rules"])
    work["piles"][: len(fixed)] = fixed
    work["progress"] = new_record(PROGRESS)
    work["progress"]["piles"] = len(fixed)
    work["guide_depth"] = -2
