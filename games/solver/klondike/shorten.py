"""Shortens a line by dropping steps, and by putting them in an order that needs fewer draws."""

from typing import TypeAlias

import numpy as np

from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import Array, Record, compiled, entry_point, inlined, struct
from games.solver.klondike.nodes import (
    CARD,
    DEAL,
    HOME,
    LINE,
    NODE,
    Deal,
    Line,
    Node,
    append,
    copy,
    draws_to,
    legal,
    next_home,
    play,
    prepare,
)

_ILLEGAL = 1 << 30
_FURTHEST = 40  # A step is moved at most this far at once.
_MOST_ROUNDS = 4

Draft: TypeAlias = Record
DRAFT = struct(
    deal=DEAL, start=NODE, line=LINE, trial=LINE, node=NODE, cost=np.int64, home=np.int64
)


@entry_point
def shorten(drafts: Array) -> None:
    """The line still ends with the same cards at home, and any that the stock can add freely."""
    draft = drafts[0]
    prepare(draft.deal, draft.start)
    draft.cost = _cost(draft.deal, draft.start, draft.node, draft.line)
    while draft.deal.draw == 1 and next_home(draft.node) & draft.node.stock:
        append(draft.line, lowest(next_home(draft.node) & draft.node.stock) | HOME)
        draft.cost = _cost(draft.deal, draft.start, draft.node, draft.line)
    draft.home = draft.node.home
    for _ in range(_MOST_ROUNDS):
        before = draft.cost
        _drop_steps(draft)
        for index in range(draft.line.length):
            for to in range(max(0, index - _FURTHEST), min(draft.line.length, index + _FURTHEST)):
                _try_moving(draft, index, to)
        if draft.cost == before:
            break


@compiled
def _cost(deal: Deal, start: Node, node: Node, line: Line) -> int:
    """The number of steps and draws. It leaves `node` at the end of the line."""
    copy(start, node)
    total = line.length
    for index in range(line.length):
        step = line.steps[index]
        card = step & CARD
        ups, downs = legal(deal, node)
        if not (ups if step & HOME else downs) >> card & 1:
            return _ILLEGAL
        if node.stock >> card & 1:
            total += draws_to(deal, node, card)
        play(deal, node, step)
    return int(total)


@compiled
def _keep_if_shorter(draft: Draft) -> bool:
    cost = _cost(draft.deal, draft.start, draft.node, draft.trial)
    if cost >= draft.cost or draft.node.home != draft.home:
        return False
    draft.cost, draft.line.length = cost, draft.trial.length
    for index in range(draft.trial.length):
        draft.line.steps[index] = draft.trial.steps[index]
    return True


@inlined
def _drop_steps(draft: Draft) -> None:
    """Each step is tried against the next of the same card: without both, or as one."""
    line, trial = draft.line, draft.trial
    for first in range(line.length - 1, -1, -1):
        second = first + 1
        while second < line.length and (line.steps[second] ^ line.steps[first]) & CARD:
            second += 1
        for kept_at in (-1, first, second):
            trial.length = 0
            for index in range(line.length):
                if index == kept_at and second < line.length:
                    append(trial, line.steps[second])
                elif index != first and index != second:
                    append(trial, line.steps[index])
            if _keep_if_shorter(draft):
                break


@inlined
def _try_moving(draft: Draft, index: int, to: int) -> None:
    line, trial = draft.line, draft.trial
    step = line.steps[index]
    if index == to or not draft.start.stock >> (step & CARD) & 1:
        return
    trial.length = 0
    for other in range(line.length):
        if other == to and to < index:
            append(trial, step)
        if other != index:
            append(trial, line.steps[other])
        if other == to and to > index:
            append(trial, step)
    _keep_if_shorter(draft)
