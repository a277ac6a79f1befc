"""The five levels at Klondike. Use one thread."""

from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from games.coach.klondike import rollouts, weights
from games.coach.klondike.turns import MOST_NODES, TABLE_SIZE, WORK, Work
from games.coach.sampling.samples import sample
from games.coach.view import View
from games.engine.cards import FACE_DOWN
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import WASTE
from games.solver.compiled.jit import new_record
from games.solver.klondike.cards import ALL, DECK_SIZE, NUMBERS
from games.solver.klondike.depth_first import Order
from games.solver.klondike.encoding import as_moves, encode
from games.solver.klondike.method import find_within
from games.solver.klondike.nodes import HOME
from games.solver.lines import replay

GRADING_LEVELS = (2, 3)
ROLLOUTS = 40

_SOLVER_NODES = 100_000
_TABLE = np.zeros(TABLE_SIZE, np.int64)

_Steps = list[int]


class _Style(NamedTuple):
    nodes: int  # It looks no further once it has an option.
    oversight: float = 0  # The share of cards whose moves it does not notice in a turn.
    haste: float = 0  # The share that it plays just because it can.
    guesses: int = 0  # At the face-down cards, in each round of comparing options.
    options: int = 8
    turns: int = 0
    trust: float = 0.0


_STYLES = [
    _Style(4, oversight=0.3, haste=1),
    _Style(10, oversight=0.12, haste=0.6),
    _Style(25, oversight=0.04, haste=0.15),
    _Style(300),
    _Style(2000, guesses=400, turns=-100, trust=0.02),
]
_CAREFUL = _Style(100)
_FIRST_PASS_GUESSES = 12
_MOST_REGRET = 0.01


class _Option(NamedTuple):
    value: float
    steps: _Steps


def advise(view: View, level: int, seed: int) -> list[Move]:
    style, guess = _STYLES[level - 1], sample(view, 0)
    is_first_pass = not view.redeals and view.stock_left > 0
    if is_first_pass:
        return _first_pass_turn(view, guess, style, seed)
    if any(FACE_DOWN in pile for pile in view.piles):
        work = _load(guess)
        options = _options(work, style, seed) or _options(work, _CAREFUL, seed)
        if options:
            return as_moves(view.position, _best(work, options, style))
    return _last_turn(guess)


def rollout(position: Position) -> int:
    work = _load(position)
    work["line"]["length"] = 0
    rollouts.advance(work.base, _TABLE, -1, 1, rollouts.WHOLE_GAME)
    return max(position.score, int(work["best_score"]))


def _first_pass_turn(view: View, guess: Position, style: _Style, seed: int) -> list[Move]:
    """A beginner plays what it can. Better levels wait to see the stock, if that may matter."""
    work = _load(guess)
    options = _options(work, style, seed, is_first_pass=True)
    before_draw = _unasked_steps(work, style)
    if style.haste:
        steps = options[0].steps if options else before_draw
    else:
        lines = [each.steps for each in options[:3]]
        if waste := view.piles[WASTE]:
            card = NUMBERS[waste[-1]]
            if card < 4 and card | HOME not in before_draw and not before_draw:
                lines.append([card | HOME])
        steps = before_draw
        if lines:
            waiting = _worth(work, [], 0, _FIRST_PASS_GUESSES, 0)
            fine = (
                each
                for each in lines
                if _worth(work, each, 0, _FIRST_PASS_GUESSES, 0) >= waiting - _MOST_REGRET
            )
            steps = next(fine, before_draw)
    line = as_moves(view.position, steps)
    return line if any(steps is each.steps for each in options) else [*line, DRAW]


def _unasked_steps(work: Work, style: _Style) -> _Steps:
    return _steps_to(work, int(work["last_forced"]))


def _last_turn(guess: Position) -> list[Move]:
    """No face-down card is left, or none seems within reach. The line stops if one turns up."""
    line = find_within(guess, inf, _SOLVER_NODES).moves
    positions = replay(guess, line)
    shown = [each.revealed for each in positions]
    if shown[-1] > shown[0]:
        return list(line[: shown.index(shown[0] + 1)])
    scores = [each.score for each in positions]
    return list(line[: scores.index(max(scores))])


def _options(work: Work, style: _Style, seed: int, *, is_first_pass: bool = False) -> list[_Option]:
    """The best few, by the network."""
    work["most_nodes"] = MOST_NODES if style.nodes >= _CAREFUL.nodes else 10 * style.nodes
    work["enough_nodes"], work["is_first_pass"] = style.nodes, is_first_pass
    work["noticed"], work["hasty"] = ALL, 0
    if style.haste:
        start = work["start"]
        random = Random(hash((seed, int(start["face_up"]), int(start["key"]), int(start["waste"]))))
        work["noticed"] = _some_cards(random, 1 - style.oversight)
        work["hasty"] = _some_cards(random, style.haste)
    rollouts.advance(work.base, _TABLE, 0, 0, 0)
    found = sorted(work["options"][: work["option_count"]].tolist(), key=lambda each: -each[2])
    kept = found[: 1 if style.haste else style.options]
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
    totals, done = dict.fromkeys(range(len(options)), 0.0), 0
    while style.guesses and len(totals) > 1:
        more = style.guesses // len(totals)
        for index in totals:
            option = options[index]
            totals[index] += more * (
                _worth(work, option.steps, done, more, style.turns) + style.trust * option.value
            )
        ranked = sorted(totals, key=lambda index: -totals[index])
        totals, done = (
            {index: totals[index] for index in ranked[: (len(ranked) + 1) // 2]},
            done + more,
        )
    return options[next(iter(totals))].steps


def _worth(work: Work, steps: _Steps, first: int, guesses: int, turns: int) -> float:
    work["line"]["length"], work["line"]["steps"][: len(steps)] = len(steps), steps
    return rollouts.advance(work.base, _TABLE, first, guesses, turns) / guesses


def _load(position: Position) -> Work:
    work = _workspace(position.variant.stock.cards)
    encode(position, work["search"])
    rollouts.start(work.base)
    in_stock = () if position.redeals else position.stock[position.drawn :]
    piles = zip(position.piles, position.face_down, strict=True)
    face_down = [card for pile, cards in piles for card in cards[: pile.count(FACE_DOWN)]]
    unseen = [NUMBERS[card] for card in (*in_stock, *face_down)]
    work["unseen"][: len(unseen)] = unseen
    work["unseen_count"], work["unseen_in_stock"] = len(unseen), len(in_stock)
    return work


@cache
def _workspace(draw: int) -> Work:
    work = new_record(WORK)
    work["search"]["order"] = Order()
    weights.load(work["network"]["weights"], draw)
    return work
