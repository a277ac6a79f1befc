"""Finds the moves of a row of piles. The solver and the coach both search with these.

`work` is either one's workspace, of which they use `rules`, `piles`, `counts` and `moves`.
"""

import numpy as np

from games.solver.compiled.jit import Array, Record, compiled, struct
from games.solver.compiled.piles import put
from games.solver.compiled.rules import MAX_PILES, NEVER, NO_CARD

MOVE = struct(source=np.int8, target=np.int8, count=np.int8)
MAX_MOVES = 2 * MAX_PILES * MAX_PILES  # A run of 16 fits a pile in at most two places.
_MAX_SPARES = 4  # Four spare columns can carry a run of 16.


@compiled
def find_moves(work: Record, row: Array, has_empty_column: bool) -> int:
    """Fill `work.moves`, and return how many there are.

    They are single cards, and runs if the rules lift them or empty columns can carry them.
    """
    rules, piles, found = work.rules, work.piles, 0
    first_foundation, moves_runs = rules.columns + 1, has_empty_column or rules.lifts_runs != 0
    columns_want = wanted_by(work, row, 1, first_foundation)
    foundations_want = wanted_by(work, row, first_foundation, work.rules.piles)
    for source in range(first_foundation):
        pile = piles[row[source]]
        cards = pile.movable if moves_runs else 1 << pile.top
        first = 1 if cards & columns_want else first_foundation
        end = work.rules.piles if foundations_want >> pile.top & 1 else first_foundation
        for target in range(first, end):
            onto = piles[row[target]]
            takes = rules.takes[onto.kind, onto.top]
            if not takes & cards or target == source or _has_identical_pile(row, first, target):
                continue
            most = 1
            if moves_runs and pile.run > 1 and onto.kind == pile.kind:
                most = pile.run if rules.lifts_runs else min(pile.run, _capacity(work, row, target))
            lifted = pile
            for count in range(1, most + 1):
                # Where single moves carry it, part of a run goes to an empty column card by card.
                is_useful = onto.top != NO_CARD or not 1 < count < pile.run or rules.lifts_runs != 0
                if takes >> lifted.top & 1 and is_useful and found < MAX_MOVES:
                    move, found = work.moves[found], found + 1
                    move.source, move.target, move.count = source, target, count
                lifted = piles[lifted.rest]
    return found


@compiled
def _has_identical_pile(row: Array, first: int, target: int) -> bool:
    found = False
    for other in range(first, target):
        found |= row[other] == row[target]
    return found


@compiled
def _capacity(work: Record, row: Array, target: int) -> int:
    """Each spare column that takes any card doubles the run that single moves can carry."""
    rules, piles = work.rules, work.piles
    kind, spares = piles[row[target]].kind, 0
    for column in range(1, rules.columns + 1):
        pile = piles[row[column]]
        spares += column != target and pile.top == NO_CARD and pile.kind == kind
    takes_any = rules.takes[kind, NO_CARD] & 3 == 3
    return 1 << min(spares, _MAX_SPARES) if takes_any else 1


@compiled
def carry(work: Record, source: int, target: int, count: int) -> tuple[int, int]:
    """Return both piles as they are after the top `count` cards go from one to the other."""
    for index in range(count):
        work.counts[index] = work.piles[source].top
        source = work.piles[source].rest
    for index in range(count - 1, -1, -1):
        target = put(work, target, work.counts[index])
    return source, target


@compiled
def wanted_by(work: Record, row: Array, first: int, end: int) -> int:
    """The cards that any of these piles takes."""
    wanted = 0
    for index in range(first, end):
        pile = work.piles[row[index]]
        wanted |= work.rules.takes[pile.kind, pile.top]
    return wanted


@compiled
def find_safe_move(work: Record, row: Array) -> tuple[int, int]:
    """Return the source and target of a safe foundation move. The target is 0 if there is none."""
    rules, piles, first = work.rules, work.piles, work.rules.columns + 1
    wanted = wanted_by(work, row, first, work.rules.piles)
    for source in range(first):
        card = piles[row[source]].top
        if not wanted >> card & 1 or rules.safe_after[card] == NEVER:
            continue
        before, home, target = rules.safe_after[card], 0, 0
        for index in range(work.rules.piles - 1, first - 1, -1):
            top = piles[row[index]].top
            home += rules.holds[top] >> before & 1
            if top == before:
                target = index
        has_place = before == NO_CARD or home == (rules.piles - first) // 4
        if has_place and (
            not rules.also_after[card] or _are_home(work, row, rules.also_after[card])
        ):
            return source, target
    return 0, 0


@compiled
def _are_home(work: Record, row: Array, cards: int) -> bool:
    """Whether every copy of these cards is on a foundation."""
    rules, first = work.rules, work.rules.columns + 1
    while cards:
        lowest, home = cards & -cards, 0
        for index in range(first, rules.piles):
            home += rules.holds[work.piles[row[index]].top] & lowest != 0
        if home < (rules.piles - first) // 4:
            return False
        cards -= lowest
    return True
