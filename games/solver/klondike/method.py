"""Passes of the depth-first search, each with more nodes or another order. Use one thread."""

from collections.abc import Iterator
from functools import cache
from math import inf
from time import monotonic
from typing import NamedTuple

import numpy as np

from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants.klondike import KLONDIKE
from games.solver.compiled.jit import Array, Record, new_record
from games.solver.general import find as find_slowly
from games.solver.guide import Route
from games.solver.klondike import depth_first
from games.solver.klondike.depth_first import LOST, PAUSED, SEARCH, WON, Order
from games.solver.klondike.encoding import as_moves, can_encode, encode, steps_of
from games.solver.klondike.shorten import DRAFT, shorten
from games.solver.lines import without_loops
from games.solver.solution import Solution, Verdict

_SLICE = 20_000  # Nodes. They take a few milliseconds.
_TABLE_SIZE = 1 << 26
_FIRST_NODES = 2**13 * 2 // 3  # The table is then as full as it may be.


class _Pass(NamedTuple):
    nodes: int
    noise: int = 0
    takes_back: bool = True
    is_eased: bool = False  # The stock is drawn singly, so only a loss means anything.


@cache
def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    find_within(Position.numbered(KLONDIKE, 1), inf, most_nodes=1)


def find(start: Position, route: Route, deadline: float) -> Solution:
    if not can_encode(start):
        return find_slowly(start, route, deadline)
    return find_within(start, deadline, inf)


def find_within(start: Position, deadline: float, most_nodes: float) -> Solution:
    """No pass starts after the deadline, or once `most_nodes` have been searched."""
    search, draw = _workspace()[0], start.variant.stock.cards
    encode(start, search)
    search["order"] = Order()
    verdict, effort, score, steps, may_ease = Verdict.UNKNOWN, 0, -1, [], draw > 1
    for seed, each in enumerate(_passes()):
        if each.is_eased and not may_ease:
            continue
        search["deal"]["draw"] = 1 if each.is_eased else draw
        status = _run(each, seed, deadline)
        effort += int(search["nodes"])
        if each.is_eased:
            may_ease = status != WON
        elif search["best_score"] > score:
            score, steps = search["best_score"], steps_of(search["best"])
        if status == LOST or (status == WON and not each.is_eased):
            verdict = Verdict.WINNABLE if status == WON else Verdict.UNWINNABLE
        if verdict is not Verdict.UNKNOWN or effort >= most_nodes or monotonic() >= deadline:
            break
    return Solution(verdict, tuple(_short_line(start, steps)), effort)


def _passes() -> Iterator[_Pass]:
    """An early mistake can fill a whole pass, so many short ones come before each long one."""
    nodes = _FIRST_NODES
    while nodes < _TABLE_SIZE:
        yield _Pass(nodes, takes_back=False) if nodes == _FIRST_NODES else _Pass(nodes // 8, 100)
        for index in range(16):
            yield _Pass(nodes // 32, noise=200 + 100 * (index % 4), takes_back=index % 2 == 1)
        yield _Pass(nodes)
        yield _Pass(nodes, is_eased=True)
        nodes *= 8 if nodes < 2**21 else 4


def _run(config: _Pass, seed: int, deadline: float) -> int:
    search, table = _workspace()
    search["most_nodes"], search["takes_back"] = config.nodes, config.takes_back
    search["noise"], search["random"] = config.noise, seed
    status = depth_first.advance(search.base, table, _SLICE, True)
    while status == PAUSED and monotonic() < deadline:
        status = depth_first.advance(search.base, table, _SLICE, False)
    return status


def _short_line(start: Position, steps: list[int]) -> list[Move]:
    draft = new_record(DRAFT)
    encode(start, draft)
    draft["line"]["length"], draft["line"]["steps"][: len(steps)] = len(steps), steps
    shorten(draft.base)
    return without_loops(start, as_moves(start, steps_of(draft["line"])))


@cache
def _workspace() -> tuple[Record, Array]:
    """The table is 540 MB, but only the part that a pass has used is in memory."""
    return new_record(SEARCH), np.zeros(_TABLE_SIZE, np.int64)
