"""A beam search in stages. Each layer keeps the cheapest positions that one more move leads to.

The moves that end a stage are its exits. For the solver these are the deals, and the cheapest
start the next stage. For the coach they are all moves that reveal a card, and the search ends with
them. A search that runs out of positions and has left none out is complete.
"""

from games.solver.columns.costs import measure, mixed, totals
from games.solver.columns.moves import list_moves
from games.solver.columns.queues import CAPACITY, Queue, clear, pop, push
from games.solver.columns.steps import step
from games.solver.columns.table import DEAL, Table, unpack
from games.solver.columns.workspace import CHILD, LONGEST_LINE, NO_COST, REPLAYED, Workspace
from games.solver.compiled.jit import Array, compiled, entry_point, inlined


# Numba compiles a function again for each one that leads to it, so the calls here are kept shallow.
@entry_point
def advance(workspaces: Array, entries: int, is_new: bool, traced: int) -> bool:
    """Take so many entries, and return whether the pass has ended.

    If `traced` is a node, it only writes the moves that lead there to `line`.
    """
    work = workspaces[0]
    if traced >= 0:
        for index in range(_trace(work, traced) - 1, -1, -1):
            step(work, work.scratch[REPLAYED], work.path[index] + 0)
        return True
    if is_new:
        _begin(work)
    for _ in range(entries):
        if not is_new:
            queue = _queue_to_take(work)
            if queue < 0:
                return True
            if not _admit(work, work.queues[queue]):
                continue
            node = work.nodes[work.used - 1]
            step(work, node, node.move + 0)
            if node.score > work.nodes[work.best].score:
                work.best = work.used - 1
        is_new = False
        if not work.has_ended:
            _expand(work, work.used - 1)
    return False


@compiled
def _begin(work: Workspace) -> None:
    for index in range(work.used):
        work.seen[work.nodes[index].slot] = 0
    for index in range(3):
        clear(work.queues[index])
    work.mask = 63
    while work.mask < 2 * work.most_nodes:
        work.mask = 2 * work.mask + 1
    work.current, work.following, work.exits = 0, 1, 2
    work.used, work.best, work.kept, work.stale, work.option_count = 1, 0, 0, 0, 0
    work.has_left_out = work.was_cut = work.has_ended = False
    work.nodes[0] = work.start[0]
    root = work.nodes[0]
    for column in range(work.rules.columns):
        measure(work.rules, work.costs, root, column)
    work.cheapest, key, _ = totals(work.rules, work.costs, root)
    root.slot = _slot_for(work, key)
    work.seen[root.slot] = key


@inlined
def _queue_to_take(work: Workspace) -> int:
    """Its index, or -1 if the pass is over."""
    if work.nodes[work.best].score == work.rules.goal:
        return -1
    while not work.has_ended:
        if work.used >= work.most_nodes:
            work.was_cut = work.has_ended = True
            work.layer += 1
        elif work.queues[work.current].waiting and work.kept < work.width:
            return int(work.current)
        else:
            work.has_ended = not _next_layer(work)
    has_more = work.queues[work.exits].waiting and work.option_count < work.options
    return work.exits if has_more else -1


@inlined
def _next_layer(work: Workspace) -> bool:
    """Return whether there is one."""
    work.was_cut |= work.queues[work.current].waiting > 0
    clear(work.queues[work.current])
    work.current, work.following = work.following, work.current
    work.layer, work.kept, work.stale = work.layer + 1, 0, work.stale + 1
    queue, has_exits = work.queues[work.current], work.queues[work.exits].waiting > 0
    if work.options:
        is_patient = work.stale <= work.patience * (1 if has_exits else 2)
    else:  # A search that can still be complete goes on.
        is_complete = not (work.was_cut or work.has_left_out)
        is_patient = is_complete or work.stale <= work.patience * (1 if has_exits else 3)
    if queue.waiting and is_patient:
        return True
    work.was_cut |= queue.waiting > 0
    if work.options or not has_exits:
        return False
    clear(queue)
    work.current, work.exits = work.exits, work.current
    work.cheapest = NO_COST
    return True


@inlined
def _slot_for(work: Workspace, key: int) -> int:
    slot: int = key >> 24 & work.mask
    while work.seen[slot] and work.seen[slot] != key:
        slot = slot + 1 & work.mask
    return slot


@compiled
def _admit(work: Workspace, queue: Queue) -> bool:
    """Give the cheapest entry a node, unless it is known or must let other groups go first.

    The node is a copy of its parent. The caller makes its move.
    """
    index = pop(queue)
    entry = queue.entries[index]
    slot = _slot_for(work, entry.hash)
    if work.seen[slot]:
        return False
    crowd = work.crowds[entry.group]
    if crowd[0] != work.layer:
        crowd[0], crowd[1] = work.layer, 0
    if crowd[1] >> entry.delays and (queue.used > work.width or work.has_ended):
        entry.delays += 1
        push(queue, index, queue.lowest + work.costs.crowding)
        return False
    crowd[1] += 1
    work.seen[slot] = entry.hash
    work.nodes[work.used] = work.nodes[entry.parent]
    node = work.nodes[work.used]
    node.parent, node.move, node.slot = entry.parent, entry.move, slot
    work.used, work.kept, work.line_length = work.used + 1, work.kept + 1, 0
    if queue.lowest < work.cheapest:
        work.cheapest, work.stale = queue.lowest, 0
    if work.has_ended:
        work.option_costs[work.option_count] = queue.lowest
        work.option_count += 1
    return True


@compiled
def _expand(work: Workspace, parent: int) -> None:
    rules, node, child = work.rules, work.nodes[parent], work.scratch[CHILD]
    if node.moves > LONGEST_LINE - 2 * rules.columns:
        work.was_cut = True
        return
    found = work.found[0]
    count, has_left_out = list_moves(rules, node, work.is_thorough, found)
    work.has_left_out |= has_left_out
    found[count] = DEAL
    for index in range(count + (node.stock > 0)):
        move = found[index]
        if work.oversight and move != DEAL and _overlooks(work, node, move):
            continue
        work.scratch[CHILD] = node
        work.line_length = 0
        if not step(work, child, move):
            continue
        is_exit = move == DEAL or (work.options > 0 and child.hidden < node.hidden)
        queue = work.queues[work.exits if is_exit else work.following]
        if queue.used == CAPACITY:
            work.was_cut = True
            continue
        queue.used += 1
        entry = queue.entries[queue.used]
        cost, entry.hash, entry.group = totals(rules, work.costs, child)
        entry.parent, entry.move, entry.delays = parent, move, 0
        cost += (mixed(entry.hash ^ work.seed) >> 40 & 255) * work.noise >> 8
        push(queue, queue.used, cost)


@inlined
def _overlooks(work: Workspace, node: Table, move: int) -> bool:
    """A move stays overlooked for as long as the column that it leaves stays the same."""
    key = node.hashes[unpack(move)[0]] + move ^ work.seed
    return bool(mixed(key) >> 40 & 255 < work.oversight)


@inlined
def _trace(work: Workspace, index: int) -> int:
    """Write the moves from a node back to the start into `path`, and return their number."""
    length = 0
    while index:
        work.path[length] = work.nodes[index].move
        index, length = work.nodes[index].parent, length + 1
    work.scratch[REPLAYED] = work.nodes[0]
    work.line_length = 0
    return length
