"""The five levels at Klondike. Use one thread."""

from functools import cache, reduce
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from games.coach.klondike import rollouts, weights
from games.coach.klondike.turns import MOST_NODES, TABLE_SIZE, WORK, Work
from games.coach.sampling.samples import sample
from games.coach.view import View
from games.engine import moves
from games.engine.cards import FACE_DOWN
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import WASTE
from games.solver.compiled.jit import new_record
from games.solver.klondike.cards import ACES, ALL, DECK_SIZE
from games.solver.klondike.depth_first import Order
from games.solver.klondike.encoding import as_bits, as_moves, encode
from games.solver.klondike.method import find_within
from games.solver.lines import replay

ROLLOUTS = 32

_LAST_TURN_NODES = 100_000
_OPTIONS = 8  # The most that the best level compares.
_SOLVES_A_GUESS = 4  # A short search costs about a quarter of a rollout.
_TRUST = 0.03  # The weight of an option's own value, in log odds, against the worth of a game.
_TABLE = np.zeros(TABLE_SIZE, np.int64)

_Steps = list[int]


class _Style(NamedTuple):
    nodes: int  # It looks no further once it has an option.
    oversight: float = 0  # The share of cards whose moves it does not notice in a turn.
    haste: float = 0  # The share that it plays just because it can.
    judges: bool = True  # If not, it takes the first option that it sees.
    guesses: int = 0  # At the face-down cards, in each round of comparing options.


_STYLES = (
    _Style(1, oversight=0.4, haste=1, judges=False),
    _Style(5, oversight=0.15, haste=0.4),
    _Style(20, oversight=0.05, haste=0.12),
    _Style(300),
    _Style(2000, guesses=240),
)


class _Option(NamedTuple):
    value: float
    steps: _Steps


def advise(view: View, level: int, seed: int) -> list[Move]:
    style, guess = _STYLES[level - 1], sample(view, 0)
    work = _workspace(view.variant.stock.cards)
    work["is_first_pass"] = not view.redeals and view.stock_left > 0
    work["noticed"], work["hasty"] = ALL, 0
    if style.haste:
        random = Random(f"{seed} {view.piles}")
        work["noticed"] = _some_cards(random, 1 - style.oversight)
        work["hasty"] = _some_cards(random, style.haste)
    if work["is_first_pass"]:
        return _first_pass_turn(work, guess, style)
    if not any(FACE_DOWN in pile for pile in view.piles):
        return _last_turn(guess, [])
    options = _options(work, guess, style)
    if not options and style.oversight:  # It looks again before it gives up.
        work["noticed"] = ALL
        options = _options(work, guess, style)
    if not options:
        return _last_turn(guess, _steps_to(work, work["last_forced"]) if style.haste else [])
    return as_moves(guess, _best(work, options, style))


def rollout(position: Position) -> int:
    """It starts by drawing the rest of the stock, if that has not been seen."""
    work = _workspace(position.variant.stock.cards)
    encode(position, work["search"])
    if not position.redeals:
        work["search"]["start"]["waste"] *= not position.stock_left
    work["line"]["length"] = 0
    rollouts.perform(work.base, _TABLE, rollouts.PLAY_ON, 0, 1)
    return max(position.score, int(work["best_score"]))


def _first_pass_turn(work: Work, guess: Position, style: _Style) -> list[Move]:
    """Turn up a card, or else draw."""
    if guess.variant.stock.cards > 1 and not style.haste:
        # Any card but an Ace can wait on the waste for the next pass, when the stock is known.
        work["noticed"] = ALL & ~as_bits(guess.piles[WASTE]) | ACES
        work["hasty"] = ACES
    if options := _options(work, guess, style):
        return as_moves(guess, options[0].steps)
    return [*as_moves(guess, _steps_to(work, work["last_forced"])), DRAW]


def _last_turn(guess: Position, first_steps: _Steps) -> list[Move]:
    """No face-down card is left, or none seems within reach. The line stops if one turns up."""
    line = as_moves(guess, first_steps)
    line += find_within(reduce(moves.make, line, guess), inf, _LAST_TURN_NODES).moves
    positions = replay(guess, line)
    shown = [each.revealed for each in positions]
    if shown[-1] > shown[0]:
        return line[: shown.index(shown[0] + 1)]
    scores = [each.score for each in positions]
    return line[: scores.index(max(scores))]


def _options(work: Work, guess: Position, style: _Style) -> list[_Option]:
    """The best come first."""
    encode(guess, work["search"])
    work["enough_nodes"], work["most_nodes"] = style.nodes, MOST_NODES
    rollouts.perform(work.base, _TABLE, rollouts.LIST, 0, 0)
    found = work["options"][: work["option_count"]].tolist()
    if style.judges:
        found.sort(key=lambda each: -each[-1])
    kept = found[: _OPTIONS if style.guesses else 1]
    return [_Option(value, [*_steps_to(work, visit), step]) for visit, step, value in kept]


def _some_cards(random: Random, share: float) -> int:
    return sum(1 << card for card in range(DECK_SIZE) if random.random() < share)


def _steps_to(work: Work, index: int) -> _Steps:
    parents, steps, line = work["visits"]["parent"], work["visits"]["step"], []
    while index:
        line.append(int(steps[index]))
        index = parents[index]
    return line[::-1]


def _best(work: Work, options: list[_Option], style: _Style) -> _Steps:
    """Each round tries the options on the same new guesses, and keeps the better half."""
    totals, done = [(0.0, each) for each in options], 0
    while len(totals) > 1:
        more = style.guesses // len(totals)
        totals = [(total + _total_worth(work, each, done, more), each) for total, each in totals]
        totals.sort(key=lambda each: -each[0])
        totals, done = totals[: (len(totals) + 1) // 2], done + more
    return totals[0][1].steps


def _total_worth(work: Work, option: _Option, first: int, guesses: int) -> float:
    """Rollouts miss deep plans, and the solver counts on cards not yet seen, so both are asked."""
    steps, each = option.steps, _SOLVES_A_GUESS
    work["line"]["length"], work["line"]["steps"][: len(steps)] = len(steps), steps
    played = rollouts.perform(work.base, _TABLE, rollouts.PLAY_GUESSES, first, guesses)
    solved = rollouts.perform(
        work.base, _TABLE, rollouts.SOLVE_GUESSES, first * each, guesses * each
    )
    return (played + solved / each) / 2 + _TRUST * option.value * guesses


@cache
def _workspace(draw: int) -> Work:
    work = new_record(WORK)
    work["search"]["order"] = Order()
    weights.load(work["network"]["weights"], draw)
    return work
