"""Analyses a game by playing on from its positions, with many guesses at the unseen cards.

A turn is the moves up to one that reveals a card. It is judged from what the player could see.
"""

from collections.abc import Sequence
from functools import reduce
from heapq import nlargest
from itertools import pairwise
from statistics import fmean, stdev
from typing import NamedTuple

from games.coach.findings import MOST_MISTAKES, Analysis, Mistake
from games.coach.levels import BEST
from games.coach.sampling import reasons
from games.coach.sampling.policy import Policy
from games.coach.sampling.samples import sample
from games.coach.view import View
from games.engine import moves
from games.engine.equivalence import key
from games.engine.notation import Move

LEAST_COST = 1 / 40  # Of the winning score.
_LEAST_ERRORS = 3  # A cost must also be this many times its standard error.
_QUICK_LEVEL = 4
_SUSPECTS = 6  # These turns are checked again, with other guesses and more of them.
_CHECKING_ROLLOUTS = 6  # As a multiple of the policy's.


class _Turn(NamedTuple):
    first: int  # The number of moves made before it.
    start: View
    played: list[Move]


def analyse(policy: Policy, views: Sequence[View], line: Sequence[Move]) -> Analysis:
    """`views` holds the opening, and the view after each move of `line`."""
    revealed = [view.position.revealed for view in views]
    cuts = [0, *(n for n in range(1, len(views)) if revealed[n] > revealed[n - 1]), len(line)]
    *turns, last = (_Turn(a, views[a], list(line[a:b])) for a, b in pairwise(cuts))
    seeds = range(policy.ROLLOUTS)

    expected: list[float] = []
    luck: list[float] = []
    losses, after = [], None
    for turn in (*turns, last):
        own = _mean(policy, turn.start, turn.played, seeds)
        advice = policy.advise(turn.start, _QUICK_LEVEL, 0)
        is_same = _end_alike(turn.start, advice, turn.played)
        before = own if is_same else max(own, _mean(policy, turn.start, advice, seeds))
        so_far = 0 if after is None else luck[-1] + before - after
        # The last move of a turn also starts the next, so it shows the card's luck.
        shown = len(turn.played) + (turn is last)
        expected += [before] * shown
        luck += [so_far] * shown
        losses.append(before - own)
        after = own
    expected[-1] = own

    every = (*turns, last)
    suspects = [n for n in nlargest(_SUSPECTS, range(len(every)), losses.__getitem__) if losses[n]]
    mistakes = filter(None, (_check(policy, every[n]) for n in suspects))
    return Analysis(expected, luck, nlargest(MOST_MISTAKES, mistakes, key=lambda each: each.cost))


def _scores(policy: Policy, view: View, line: list[Move], seeds: range) -> list[int]:
    """The final score for each guess. With nothing left to guess, it is the best level's."""
    if view.unseen.total() > 1:
        return [policy.rollout(reduce(moves.make, line, sample(view, seed))) for seed in seeds]
    position = reduce(moves.make, line, sample(view, 0))
    while not position.is_won and (more := policy.advise(View.of(position), BEST, 0)):
        position = reduce(moves.make, more, position)
    return [position.score] * 2


def _mean(policy: Policy, view: View, line: list[Move], seeds: range) -> float:
    return fmean(_scores(policy, view, line, seeds))


def _end_alike(view: View, first: list[Move], second: list[Move]) -> bool:
    ends = (reduce(moves.make, line, view.position) for line in (first, second))
    return len(set(map(key, ends))) == 1


def _check(policy: Policy, turn: _Turn) -> Mistake | None:
    """The better line is the one that a hint would have given."""
    start, played = turn.start, turn.played
    better = policy.advise(start, BEST, 0)
    if not better or _end_alike(start, better, played):
        return None
    seeds = range(policy.ROLLOUTS, policy.ROLLOUTS * (1 + _CHECKING_ROLLOUTS))
    scores = (_scores(policy, start, line, seeds) for line in (better, played))
    leads = [ours - theirs for ours, theirs in zip(*scores, strict=True)]
    cost, error = fmean(leads), stdev(leads) / len(leads) ** 0.5
    if cost < max(1, LEAST_COST * start.variant.goal, _LEAST_ERRORS * error):
        return None
    shared = 0
    while shared + 1 < len(better) and played[shared : shared + 1] == [better[shared]]:
        shared += 1
    fork = start.after(better[:shared])
    reason = reasons.explain_turn(fork, better[shared:], played[shared:])
    return Mistake(turn.first + shared, better[shared:], cost, reason)
