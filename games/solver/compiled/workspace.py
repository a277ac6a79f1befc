"""All the memory of a search. A node is a position that a sweep has kept."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.engine.position import Position
from games.solver.compiled.frontier import FRONTIER
from games.solver.compiled.jit import Record, new_record, struct
from games.solver.compiled.piles import PILE, first_piles
from games.solver.compiled.problem import PROBLEM, encode
from games.solver.compiled.rules import MOST_CARDS, MOST_PILES, NO_CARD, RULES, rules_of
from games.solver.restarts import WIDEST
from games.solver.weights import WEIGHT

# These bound the memory. Pages that a search never touches cost nothing.
_MOST_PILES = 2_000_000
_MOST_TRAIL = 10_000_000
_SLOTS = 2 * WIDEST

NODE = struct(
    # Sums over piles, which the order of like piles cannot change.
    fingerprint=np.uint64,
    address=np.uint64,
    foundations=np.uint64,
    floors=np.uint64,
    cost=np.int32,
    trail=np.int32,  # The move that made it.
    score=np.int16,
    empty_columns=np.int16,
    row=(np.int32, MOST_PILES),
)
TRAIL = struct(before=np.int32, source=np.int8, target=np.int8, count=np.int8)

PROGRESS = struct(
    started=np.int64,
    depth=np.int64,
    first=np.int64,  # This depth's first node,
    kept=np.int64,  # how many it has,
    limit=np.int64,  # and how many it may have.
    mask=np.int64,  # The slots of `seen` and `crowds` in use, less one.
    undrawn=np.int64,  # The nodes of the depth before whose draw is not yet on offer.
    undrawn_end=np.int64,
    piles=np.int64,  # Piles stored.
    trail=np.int64,  # Moves recorded.
    effort=np.int64,  # Nodes kept at all depths.
    best_score=np.int64,
    best_trail=np.int64,
)

Workspace: TypeAlias = Record
WORKSPACE = struct(
    width=np.int64,
    last_width=np.int64,  # For the depth at which the stock is empty.
    prune=np.int64,
    aim=np.int64,
    progress=PROGRESS,
    rules=RULES,
    problem=PROBLEM,
    weights=(WEIGHT, MOST_CARDS + 1),  # [depth]
    counts=(np.int16, NO_CARD),  # Scratch space.
    # [pile]: twice the last depth at which the guide had it, plus 1 if it had it when it drew.
    familiar=(np.int32, 8192),
    guide_prints=(np.uint64, PROBLEM["rows"].shape[0]),  # [row of the problem]: its fingerprint.
    frontier=FRONTIER,
    piles=(PILE, _MOST_PILES),
    # The nodes of one depth and of the next take turns in two halves. The start comes after them.
    nodes=(NODE, 2 * WIDEST + 1),
    seen=(np.uint64, _SLOTS),  # The fingerprints of this depth's nodes.
    crowds=(np.int16, (_SLOTS, 3)),  # [hash, trait]: how many of this depth's nodes share it.
    trail=(TRAIL, _MOST_TRAIL),
)


def new_workspace(start: Position, guide: Sequence[Position] = ()) -> Workspace:
    space = new_record(WORKSPACE)
    space["rules"] = rules_of(start.variant)
    encode(space["problem"], start, guide)
    return space


def reset(space: Workspace) -> None:
    """Forget the last sweep."""
    fixed = first_piles(space["rules"])
    space["piles"][: len(fixed)] = fixed
    space["progress"] = new_record(PROGRESS)
    space["progress"]["piles"] = len(fixed)
    space["familiar"] = -2
