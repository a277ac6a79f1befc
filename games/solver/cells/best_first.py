"""The compiled search: best first, and no position twice unless it is reached in fewer moves.

It leaves out only moves that cannot matter, so a search that runs out of positions proves a loss.
"""

from typing import TypeAlias

import numpy as np

from games.engine.rule_model import MOST_COLUMNS_WITH_CELLS
from games.solver.cells.costs import Weights, cost_of_column, cost_of_the_rest
from games.solver.cells.nodes import (
    CELL,
    DECK_SIZE,
    EMPTY_COLUMN,
    HOME,
    NODE,
    RULES,
    Node,
    harmless_card,
    move,
    next_for_home,
    send_harmless_home,
    send_home,
)
from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import Array, Record, compiled, entry_point, inlined, struct

PAUSED, WON, LOST, GAVE_UP = range(4)
MOST_NODES = 3_000_000
MOST_MOVES = 10_000  # Half of what a game's log holds.
_MOST_SUCCESSORS = 256
_BUCKETS = 1 << 14
_ROOT = 1  # Node 0 stands for none.

_OPTION = struct(card=np.int64, source=np.int64, onto=np.int64, target=np.int64, moves=np.int64)

Workspace: TypeAlias = Record
WORKSPACE = struct(
    rules=RULES,
    start=NODE,
    weights=struct(**dict.fromkeys(Weights._fields, np.int64)),
    most_nodes=np.int64,
    most_moves=np.int64,  # A win that needs more is not looked for.
    noise=np.int64,  # Costs vary by up to this much.
    oversight=np.int64,  # Of 256 moves, how many are not noticed.
    seed=np.int64,
    has_skipped=np.bool_,  # Whether those limits left a move out.
    mask=np.int64,  # For the part of `slots` in use.
    used=np.int64,
    waiting=np.int64,
    lowest=np.int64,
    best=np.int64,  # The first node with the highest score.
    column_costs=(np.int64, (MOST_COLUMNS_WITH_CELLS, 2)),  # Of the node whose moves are tried.
    costed=np.int64,  # A bit for each of those that is known.
    option_count=np.int64,
    options=(_OPTION, _MOST_SUCCESSORS),
    step_count=np.int64,
    steps=(np.int8, (MOST_MOVES + DECK_SIZE, 2)),  # Each is a card, and what it goes onto.
    path=(np.int32, MOST_MOVES + DECK_SIZE),
    heads=(np.int32, _BUCKETS),  # [cost]: the newest waiting node.
    slots=(np.int32, 1 << 23),  # A hash table of nodes.
    nodes=(NODE, MOST_NODES + _MOST_SUCCESSORS + 2),
)


@entry_point
def advance(works: Array, expansions: int, is_new: bool) -> int:
    """Unless it returns `PAUSED`, `steps` holds the way to the best score."""
    work = works[0]
    if is_new:
        _begin(work)
    for _ in range(expansions):
        status = PAUSED
        if work.nodes[work.best].score == DECK_SIZE:
            status = WON
        elif not work.waiting:
            status = GAVE_UP if work.has_skipped else LOST
        elif work.used > work.most_nodes:
            status = GAVE_UP
        if status != PAUSED:
            _write_steps(work)
            return status
        index = _pop(work)
        work.costed = 0
        _list_options(work, work.nodes[index])
        for number in range(work.option_count):
            _add(work, index, work.options[number])
    return PAUSED


@compiled
def _begin(work: Workspace) -> None:
    size = 1024
    while size < 2 * (work.most_nodes + _MOST_SUCCESSORS):
        size *= 2
    for slot in range(size):
        work.slots[slot] = 0
    for cost in range(_BUCKETS):
        work.heads[cost] = 0
    work.nodes[_ROOT] = work.start
    root = work.nodes[_ROOT]
    send_harmless_home(work.rules, root)
    work.mask, work.used, work.best = size - 1, _ROOT, _ROOT
    work.slots[root.hash & work.mask] = work.heads[0] = _ROOT
    work.waiting, work.lowest, work.has_skipped = 1, 0, False


@inlined
def _pop(work: Workspace) -> int:
    cost = work.lowest
    while not work.heads[cost]:
        cost += 1
    index = work.heads[cost]
    work.heads[cost], work.lowest = work.nodes[index].next, cost
    work.waiting -= 1
    return int(index)


@compiled
def _list_options(work: Workspace, node: Node) -> None:
    rules, work.option_count = work.rules, 0
    wanted, fitting, empty, empties = next_for_home(node), 0, 0, 0
    for column in range(rules.columns):
        fitting |= rules.takes[node.tops[column]]
        if node.tops[column] == EMPTY_COLUMN:
            empty, empties = column, empties + 1
    spares = empties * rules.parks_in_columns
    onto_card = rules.run_moves[node.free_cells, spares]
    into_empty = rules.run_moves[node.free_cells, max(0, spares - 1)]

    for source in range(rules.columns):
        card = node.tops[source]
        if card == EMPTY_COLUMN:
            continue
        if node.free_cells:
            _note(work, card, source, CELL, 0, 1)
        if wanted >> card & 1:
            _note(work, card, source, HOME, 0, 0)
        cards = 1
        while onto_card[cards]:
            for target in range(rules.columns if fitting >> card & 1 else 0):
                top = node.tops[target]
                if top != EMPTY_COLUMN and rules.takes[top] >> card & 1:
                    _note(work, card, source, top, target, onto_card[cards])
            under = node.under[card]
            if under == EMPTY_COLUMN:
                break  # Moving a whole column to an empty one changes nothing.
            if empties and into_empty[cards] and rules.takes[EMPTY_COLUMN] >> card & 1:
                _note(work, card, source, EMPTY_COLUMN, empty, into_empty[cards])
            if not rules.takes[under] >> card & 1:
                break
            card, cards = under, cards + 1

    in_cells = node.in_cells
    while in_cells:
        card = lowest(in_cells)
        in_cells &= in_cells - 1
        if wanted >> card & 1:
            _note(work, card, 0, HOME, 0, 0)
        for target in range(rules.columns if fitting >> card & 1 else 0):
            top = node.tops[target]
            if rules.takes[top] >> card & 1 and (top != EMPTY_COLUMN or target == empty):
                _note(work, card, 0, top, target, 1)


@inlined
def _note(work: Workspace, card: int, source: int, onto: int, target: int, moves: int) -> None:
    option = work.options[work.option_count]
    option.card, option.source, option.onto, option.target = card, source, onto, target
    option.moves = moves
    work.option_count += 1


@compiled
def _add(work: Workspace, parent: int, option: Record) -> None:
    index = work.used + 1
    work.nodes[index] = work.nodes[parent]
    node = work.nodes[index]
    move(work.rules, node, option.card, option.source, option.onto, option.target)
    send_harmless_home(work.rules, node)
    node.parent, node.card, node.onto = parent, option.card, option.onto
    node.moves += option.moves
    chance = (node.hash ^ work.seed) * 0x2545F4914F6CDD1D >> 32 & 0xFFFFFF
    if chance & 0xFF < work.oversight:
        work.has_skipped = True
        return

    slot = node.hash & work.mask
    while work.slots[slot] and not _is_same(work.nodes[work.slots[slot]], node):
        slot = slot + 1 & work.mask
    known = work.slots[slot]
    if known and not (work.weights.move and node.moves < work.nodes[known].moves):
        return
    cost, least_moves = _cost(work, node, work.nodes[parent])
    if node.moves + least_moves > work.most_moves:
        work.has_skipped = True
        return

    cost = max(0, min(cost + ((chance >> 8) * work.noise >> 16), _BUCKETS - 1))
    node.next = work.heads[cost]
    work.used = work.slots[slot] = work.heads[cost] = index
    work.waiting, work.lowest = work.waiting + 1, min(work.lowest, cost)
    if node.score > work.nodes[work.best].score:
        work.best = index


@inlined
def _cost(work: Workspace, node: Node, parent: Node) -> tuple[int, int]:
    """Also returns how many more moves a win needs at least, besides those to the foundations."""
    total = least_moves = empty_columns = 0
    for column in range(work.rules.columns):
        is_unchanged = node.tops[column] == parent.tops[column] and node.home == parent.home
        if is_unchanged and work.costed >> column & 1:
            cost, must_move = work.column_costs[column, 0], work.column_costs[column, 1]
        else:
            cost, must_move = cost_of_column(work.rules, node, work.weights, column)
            if is_unchanged:
                work.column_costs[column, 0], work.column_costs[column, 1] = cost, must_move
                work.costed |= 1 << column
        total, least_moves = total + cost, least_moves + must_move
        empty_columns += node.tops[column] == EMPTY_COLUMN
    return total + cost_of_the_rest(node, work.weights, empty_columns), least_moves


@inlined
def _is_same(node: Node, other: Node) -> bool:
    """A proof must not rest on a hash alone."""
    if node.hash != other.hash:
        return False
    differences = 0
    for card in range(DECK_SIZE):
        differences += node.under[card] != other.under[card]
    return not differences


@compiled
def _write_steps(work: Workspace) -> None:
    """A node does not record the harmless moves that followed its own, so they are found again."""
    depth, index = 0, work.best
    while index != _ROOT:
        work.path[depth] = index
        depth, index = depth + 1, work.nodes[index].parent
    work.step_count = 0
    work.nodes[0] = work.start
    node = work.nodes[0]
    while True:
        harmless = harmless_card(work.rules, node)
        if harmless >= 0:
            send_home(work.rules, node, harmless)
            _write_step(work, harmless, HOME)
            continue
        if not depth:
            return
        depth -= 1
        after = work.nodes[work.path[depth]]
        source = target = 0
        for column in range(work.rules.columns):
            card = node.tops[column]
            if card == after.onto:
                target = column
            while card != EMPTY_COLUMN and card != after.card:
                card = node.under[card]
            if card == after.card:
                source = column
        move(work.rules, node, after.card, source, after.onto, target)
        _write_step(work, after.card, after.onto)


@inlined
def _write_step(work: Workspace, card: int, onto: int) -> None:
    work.steps[work.step_count, 0], work.steps[work.step_count, 1] = card, onto
    work.step_count += 1
