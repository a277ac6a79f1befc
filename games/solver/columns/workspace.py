"""All that a pass of the search reads and writes."""

from typing import TypeAlias

import numpy as np

from games.solver.columns.costs import COSTS, GROUPS
from games.solver.columns.moves import MOST_MOVES
from games.solver.columns.queues import QUEUE
from games.solver.columns.table import RULES, TABLE
from games.solver.compiled.jit import Record, struct

MOST_NODES = 2_400_000
LONGEST_LINE = 4_096
MOST_OPTIONS = 8
NO_COST = 1 << 30
CHILD, TRIAL, REPLAYED = range(3)  # The tables in `scratch`.
_SLOTS = 1 << 23

Workspace: TypeAlias = Record
WORKSPACE = struct(
    rules=RULES,
    costs=COSTS,
    start=(TABLE, 1),
    # The settings of a pass. `passes.Pass` explains them.
    width=np.int64,
    patience=np.int64,
    most_nodes=np.int64,
    is_thorough=np.bool_,
    options=np.int64,
    oversight=np.int64,  # In 256.
    noise=np.int64,
    seed=np.int64,
    # Its state.
    used=np.int64,
    mask=np.int64,
    layer=np.int64,  # Counted over all passes, so that `crowds` need not be cleared.
    kept=np.int64,  # In this layer.
    cheapest=np.int64,  # In this stage.
    stale=np.int64,  # The layers since that fell.
    current=np.int64,  # These three are indices of `queues`.
    following=np.int64,
    exits=np.int64,
    has_ended=np.bool_,  # Only the options are still to be taken.
    # Its results.
    has_left_out=np.bool_,  # For the move generator.
    was_cut=np.bool_,  # For any other reason.
    best=np.int64,  # The first node with the highest score.
    option_count=np.int64,  # They are the last nodes.
    option_costs=(np.int64, MOST_OPTIONS),
    line_length=np.int64,
    line=(np.int16, LONGEST_LINE),
    # Room to work in.
    scratch=(TABLE, 3),
    found=(np.int64, (2, MOST_MOVES)),
    path=(np.int16, LONGEST_LINE),
    crowds=(np.int64, (GROUPS, 2)),  # [group]: a layer, and how many of the group it has kept.
    queues=(QUEUE, 3),
    seen=(np.int64, _SLOTS),
    nodes=(TABLE, MOST_NODES + MOST_OPTIONS),
)
