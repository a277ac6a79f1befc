"""Estimates how far a position is from a win. Lower is better."""

from typing import TypeAlias

import numpy as np

from games.solver.columns.table import FACE_COUNT, MOST_CARDS, NO_FACE, UNKNOWN, Rules, Table
from games.solver.compiled.jit import Record, compiled, inlined, struct

GROUPS = 1 << 15
_ENOUGH_MOVES = 4
_MULTIPLIER = 0x2545F4914F6CDD1D

Costs: TypeAlias = Record
COSTS = struct(
    move=np.int64,
    card=np.int64,
    deal=np.int64,
    crowding=np.int64,
    knot=np.int64,
    block=np.int64,
    no_space=np.int64,
    variety=np.int64,
    ready=np.int64,
    higher=(np.int64, FACE_COUNT),  # [face]: the higher faces of its suit.
    pairs=(np.int16, (2, FACE_COUNT, FACE_COUNT)),  # [is face down, face, the face on it]
    shapes=(np.int16, (MOST_CARDS, MOST_CARDS)),  # [face-down cards, breaks]
)


@inlined
def mixed(number: int) -> int:
    number *= _MULTIPLIER
    return (number ^ (number >> 32 & 0xFFFFFFFF)) * _MULTIPLIER


@compiled
def measure(rules: Rules, costs: Costs, table: Table, column: int) -> None:
    """Work out a column's cost, hash and group.

    A break is a face-up card on another that does not take it. Columns of one group have the same
    breaks and face-down cards, so they differ mostly by moves that can be taken back.
    """
    down, card = table.down[column], table.tops[column]
    up = table.heights[column] - down
    cost = breaks = above = 0
    key = 1 + down + (column + 1 << 8 if table.stock else 0)
    group, upper = mixed(down << 4 | column) >> 40 if down else 0, NO_FACE
    for depth in range(table.heights[column]):
        face, card = rules.faces[card], table.under[card]
        takes = rules.takes[face]
        is_break = (0 < depth < up) & (takes >> upper & 1 == 0)
        breaks += is_break
        group += is_break * (upper * 977 + 13) * (face * 331 + 7)
        cost += costs.pairs[1 if depth >= up else 0, face, upper]
        cost += costs.knot * (above & takes != 0)
        above |= 1 << upper
        cost += costs.block * (above & costs.higher[face] != 0)
        key = (key ^ key >> 29) * _MULTIPLIER + face
        upper = face
    table.costs[column] = cost + costs.pairs[0, NO_FACE, upper] + costs.shapes[down, breaks]
    table.hashes[column], table.groups[column] = mixed(key), group


@compiled
def totals(rules: Rules, costs: Costs, table: Table) -> tuple[int, int, int]:
    """The cost, hash and group of a position whose columns are measured."""
    cost = costs.move * table.moves + costs.card * (rules.goal - table.score)
    cost += costs.deal * ((MOST_CARDS - table.stock) // rules.row)
    key, group = mixed(table.stock + 1), table.score * 4099
    for column in range(rules.columns):
        cost += table.costs[column]
        key += table.hashes[column]
        group += table.groups[column]
    if costs.no_space or costs.variety or costs.ready:
        cost += _lack_of_moves(rules, costs, table)
    return cost, key, group & GROUPS - 1


@inlined
def _lack_of_moves(rules: Rules, costs: Costs, table: Table) -> int:
    """The coach cannot search past a new card, so it counts what could be done then."""
    wanted = loose = 0
    has_space = False
    for column in range(rules.columns):
        card, up = table.tops[column], table.heights[column] - table.down[column]
        has_space |= up == 0
        wanted |= rules.takes[rules.faces[card]] if up else 0
        for _ in range(up):
            face, card = rules.faces[card], table.under[card]
            below = rules.faces[card]
            if below == UNKNOWN or not rules.takes[below] >> face & 1:
                loose |= 1 << face
            if below != face + 4 and not rules.lifts_any:
                break
    cost = costs.no_space * (not has_space) + costs.variety * (UNKNOWN - _bit_count(wanted)) // 4
    return int(cost + costs.ready * max(0, _ENOUGH_MOVES - _bit_count(wanted & loose)))


@inlined
def _bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits, count = bits & bits - 1, count + 1
    return count
