"""Shortens a line by leaving moves out, or by making a card's next move at once.

A step here is a card and what it goes onto, so it keeps its meaning when earlier steps change.
"""

import numpy as np

from games.solver.columns.table import (
    DEAL,
    FLOOR,
    HOME,
    RULES,
    TABLE,
    Rules,
    Table,
    can_deal,
    card_at,
    goes_home,
    make,
    pack,
    run_length,
    unpack,
)
from games.solver.columns.workspace import LONGEST_LINE
from games.solver.compiled.jit import Array, Record, compiled, entry_point, struct

_DEALING, _SKIPPED, _ILLEGAL = -1, -2, -1
_ONTO_HOME = FLOOR + HOME
_BEFORE, _TRIED = range(2)

DRAFT = struct(
    rules=RULES,
    start=(TABLE, 1),
    length=np.int64,
    line=(np.int16, LONGEST_LINE),
    cards=(np.int64, LONGEST_LINE),
    onto=(np.int64, LONGEST_LINE),
    tables=(TABLE, 2),
)


@entry_point
def shorten_once(drafts: Array) -> bool:
    """Go through `line` once, and return whether it got shorter. It ends on the same score."""
    draft = drafts[0]
    rules, table, cards, onto = draft.rules, draft.tables[_BEFORE], draft.cards, draft.onto
    draft.tables[_BEFORE] = draft.start[0]
    for step in range(draft.length):
        move = draft.line[step] + 0
        source, target, count = unpack(move)
        cards[step] = _DEALING if move == DEAL else card_at(table, source, count)
        onto[step] = _ONTO_HOME if target == HOME else table.tops[target]
        make(rules, table, move)
    score, length = table.score + 0, 0

    draft.tables[_BEFORE] = draft.start[0]
    for step in range(draft.length):
        if cards[step] >= 0:
            _improve(draft, step, score)
        if cards[step] != _SKIPPED:
            move = _as_move(rules, table, cards[step], onto[step])
            make(rules, table, move)
            draft.line[length] = move
            length += 1
    is_shorter: bool = length < draft.length
    draft.length = length
    return is_shorter


@compiled
def _improve(draft: Record, step: int, score: int) -> None:
    cards, onto = draft.cards, draft.onto
    card, first = cards[step], onto[step]
    cards[step] = _SKIPPED
    if _reaches(draft, step, score):
        return
    for later in range(step + 1, draft.length):
        if cards[later] == card:
            cards[later] = _SKIPPED
            if _reaches(draft, step, score):
                return
            cards[step], onto[step] = card, onto[later]
            if _reaches(draft, step, score):
                return
            cards[later] = card
            break
    cards[step], onto[step] = card, first


@compiled
def _reaches(draft: Record, first: int, score: int) -> bool:
    draft.tables[_TRIED] = draft.tables[_BEFORE]
    table = draft.tables[_TRIED]
    for step in range(first, draft.length):
        if draft.cards[step] != _SKIPPED:
            move = _as_move(draft.rules, table, draft.cards[step], draft.onto[step])
            if move == _ILLEGAL:
                return False
            make(draft.rules, table, move)
    return bool(table.score >= score)


@compiled
def _as_move(rules: Rules, table: Table, card: int, onto: int) -> int:
    if card == _DEALING:
        return DEAL if can_deal(rules, table) else _ILLEGAL
    face, target = rules.faces[card], HOME
    if onto != _ONTO_HOME:
        target = 0
        while target < rules.columns and table.tops[target] != onto:
            target += 1
        if target == rules.columns or not rules.takes[rules.faces[onto]] >> face & 1:
            return _ILLEGAL
    elif not goes_home(rules, table, face):
        return _ILLEGAL
    for source in range(rules.columns):
        up, each = table.heights[source] - table.down[source], table.tops[source]
        most = up if rules.lifts_any else run_length(rules, table, source)
        for cards in range(1, 1 + (min(most, 1) if target == HOME else most)):
            if each == card and source != target:
                return pack(source, target, cards)
            each = table.under[each]
    return _ILLEGAL
