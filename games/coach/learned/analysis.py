"""Analyses a game: its expected score, the luck of each card, and the costliest mistakes.

A turn is the moves between two draws. It is judged from what the player could see in it.
"""

from bisect import bisect_left
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from games.coach import reasons
from games.coach.findings import MOST_MISTAKES, Analysis, Mistake
from games.coach.learned import searching
from games.coach.learned.playing import advise
from games.coach.levels import BEST, Style, playout_style, style_of
from games.coach.view import View
from games.engine.equivalence import key
from games.engine.notation import DRAW, Move
from games.solver.lines import without_loops

# In cards, by whether the game builds by suit. The networks' own errors reach about this far.
LEAST_COST = {True: 2.0, False: 1.0}
_LEAST_ERRORS = 3.5  # A cost must also be this many times its standard error.
_SUSPECTS = 6  # Rollouts check this many turns, if a first estimate has them lose `_LEAST_LOSS`.
_LEAST_LOSS = 0.5
_NODES = 25  # A small search finds lines that are short enough to learn from.
_TURNS, _EFFORT, _ROUNDS = 10, 280_000, 600


class _Turn(NamedTuple):
    first: int  # The number of moves made before it.
    start: View
    played: list[Move]  # Without the draw.
    end: View


def analyse(views: Sequence[View], line: Sequence[Move]) -> Analysis:
    """`views` holds the opening, and the view after each move of `line`."""
    draws = [index for index, move in enumerate(line) if move == DRAW]
    *turns, last = (
        _Turn(draw + 1, views[draw + 1], list(line[draw + 1 : end]), views[end])
        for draw, end in zip([-1, *draws], [*draws, len(line)], strict=True)
    )
    style = playout_style(last.start.variant)._replace(nodes=_NODES)
    best = [searching.search(turn.start, style)[0] for turn in turns]
    ends = [turn.start.after(option.moves) for turn, option in zip(turns, best, strict=True)]
    after = [_value_of_drawing(turn.end, style) for turn in turns]
    # Looking a card ahead revises the estimate. For the coach's own moves, that is no choice.
    before = [
        after[n] if key(ends[n].position) == key(turn.end.position) else best[n].value
        for n, turn in enumerate(turns)
    ]
    before.append(_expected_score(last.start, style))
    after.append(_expected_score(last.end, style))

    expected: list[float] = []
    luck: list[float] = []
    for index, turn in enumerate((*turns, last)):
        so_far = luck[-1] + before[index] - after[index - 1] if index else 0
        luck += [so_far] * (len(turn.played) + 1)
        expected += [before[index]] * len(turn.played) + [after[index]]

    losses = [
        before[n] - after[n] + _thrift(style, ends[n]) - _thrift(style, turn.end)
        for n, turn in enumerate(turns)
    ]
    suspects = nlargest(_SUSPECTS, range(len(turns)), key=losses.__getitem__)
    checked = [_check(turns[n], best[n].moves) for n in suspects if losses[n] > _LEAST_LOSS]
    mistakes = [each for each in (*checked, _final_mistake(last)) if each]
    return Analysis(expected, luck, nlargest(MOST_MISTAKES, mistakes, key=lambda each: each.cost))


def _value_of_drawing(view: View, style: Style) -> float:
    # The last card is known before it is drawn. Searching as `_reach` does leaves it no luck.
    is_last = view.stock_left == 1
    return searching.value_of_drawing(view, style_of(view.variant, BEST) if is_last else style)


def _expected_score(view: View, style: Style) -> float:
    return searching.search(view, style)[0].value if view.stock_left else _reach(view)


def _reach(view: View) -> int:
    """The score that the coach reaches once the stock is empty."""
    return view.after(advise(view)).position.score


def _thrift(style: Style, view: View) -> float:
    return -style.thrift * 2 / (2 + len(view.empty_columns))


def _check(turn: _Turn, better: list[Move]) -> Mistake | None:
    end = turn.start.after(better)
    _, lead = searching.compare([turn.end, end], _TURNS, _EFFORT, _ROUNDS)
    if lead.mean < max(LEAST_COST[end.variant.builds_by_suit], _LEAST_ERRORS * lead.error):
        return None
    # The best level searches further. Nobody is blamed for doing what a hint would have said.
    if key(turn.start.after(advise(turn.start)[:-1]).position) == key(turn.end.position):
        return None
    better, shared = [*without_loops(turn.start.position, better), DRAW], 0
    while turn.played[shared : shared + 1] == [better[shared]]:
        shared += 1
    reason = reasons.explain_difference(turn.start.after(better[:shared]), end, turn.end)
    return Mistake(turn.first + shared, better[shared:], lead.mean, reason)


def _final_mistake(turn: _Turn) -> Mistake | None:
    """With the stock gone a cost is exact. This finds a move after which the coach scores less."""

    def reach(moves: int) -> int:
        return _reach(turn.start.after(turn.played[:moves]))

    length = len(turn.played)
    if turn.start.stock_left or (most := reach(0)) <= reach(length):
        return None
    good = bisect_left(range(length), True, lo=1, key=lambda moves: reach(moves) < most) - 1
    view = turn.start.after(turn.played[:good])
    better = advise(view)
    score = view.after(better).position.score
    cost = score - reach(good + 1)
    reason = reasons.explain_ending(cost, wins=score == view.variant.goal)
    return Mistake(turn.first + good, better, cost, reason)
