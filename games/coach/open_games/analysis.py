"""Analyses a game with no hidden card: where a win was lost, and where moves were wasted."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import accumulate
from typing import NamedTuple

from games.coach import reasons
from games.coach.findings import MOST_MISTAKES, Analysis, Mistake
from games.coach.levels import BEST
from games.coach.open_games import playing
from games.engine.position import Position
from games.solver.cells.passes import Outcome
from games.solver.solution import Verdict

LEAST_EXTRA_MOVES = 5  # The search's own lines vary by nearly this much.
_QUICK_LEVEL, _QUICK_NODES = 4, 12_000
_AT_EACH_END = 150  # Of a longer game, only so many positions are searched.
_SECOND_LOOKS = 12


class _Prospect(NamedTuple):
    """The best known end of a game from one of its positions. A greater one is better."""

    score: int
    minus_moves: int  # Counted from the opening. It is 0 unless the game is won.


def analyse(positions: Sequence[Position]) -> Analysis:
    """`positions` holds the opening, and the position after each move."""
    ends = {*range(len(positions))[:_AT_EACH_END], *range(len(positions))[-_AT_EACH_END:]}
    found = {at: playing.search(positions[at], _QUICK_LEVEL, 0, _QUICK_NODES) for at in ends}
    checked: set[int] = set()  # The moves after which the best level has searched too.
    for _ in range(_SECOND_LOOKS):
        if suspects := [at for at in _setbacks(positions, found) if at not in checked]:
            checked.add(at := suspects[0])
            found[at + 1] = playing.search(positions[at + 1], BEST)

    prospects, cards = _prospects(positions, found), positions[0].variant.goal
    mistakes = [
        _mistake(positions[at], at, found[at], prospects[at], prospects[at + 1])
        for at in _setbacks(positions, found)
        if at in checked and found[at + 1].verdict is not Verdict.UNKNOWN
    ]
    return Analysis(
        expected=[each.score for each in prospects],
        luck=[0] * len(positions),
        mistakes=mistakes,
        expected_moves=[-each.minus_moves if each.score == cards else None for each in prospects],
    )


def _prospects(positions: Sequence[Position], found: dict[int, Outcome]) -> list[_Prospect]:
    """What a later position offers could also be reached from an earlier one."""

    def own(at: int) -> _Prospect:
        outcome, position = found.get(at), positions[at]
        if outcome is None or outcome.verdict is not Verdict.WINNABLE:
            return _Prospect(outcome.score if outcome else position.score, 0)
        return _Prospect(outcome.score, -(at + outcome.moves + outcome.score - position.score))

    return list(accumulate(map(own, reversed(range(len(positions)))), max))[::-1]


def _setbacks(positions: Sequence[Position], found: dict[int, Outcome]) -> list[int]:
    """The moves that cost cards or many moves, by their index. The costliest comes first."""
    prospects, losses = _prospects(positions, found), {}
    for at in range(len(positions) - 1):
        before, after = prospects[at : at + 2]
        loss = before.score - after.score, before.minus_moves - after.minus_moves
        if loss >= (0, LEAST_EXTRA_MOVES) and at + 1 in found:
            losses[at] = loss
    return nlargest(MOST_MISTAKES, losses, key=losses.__getitem__)


def _mistake(
    position: Position, at: int, outcome: Outcome, before: _Prospect, after: _Prospect
) -> Mistake:
    better, cost = playing.line_of(position, outcome), before.score - after.score
    extra = 0 if cost else before.minus_moves - after.minus_moves
    reason = reasons.explain_open_line(cost, -before.minus_moves)
    return Mistake(at, better, cost, reason, extra)
