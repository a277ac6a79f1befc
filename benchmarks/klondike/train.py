"""Trains a network of the Klondike coach by TD(λ), on games that it plays itself.

    python -m benchmarks.klondike.train klondike-3 [--games 400000] [--rate 0.004] [--resume]

The games are random shuffles, not numbered deals, and the stock is known from the start.
"""

import argparse
from time import process_time

import numpy as np

from games.coach.klondike import weights
from games.coach.klondike.network import (
    ACTIVE,
    UNITS,
    Inputs,
    Network,
    as_chance,
    describe,
    log_odds,
)
from games.coach.klondike.rollouts import play_quickly, solver_score, take_start, turn_up, worth
from games.coach.klondike.turns import (
    TABLE_SIZE,
    WORK,
    Work,
    face_down,
    list_options,
    value_options,
)
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.compiled.jit import Array, Record, compiled, entry_point, new_record, struct
from games.solver.klondike.cards import DECK_SIZE, KINGS, NO_CARD
from games.solver.klondike.depth_first import Order, random_below
from games.solver.klondike.encoding import encode
from games.solver.klondike.nodes import CARD, DEAL, NODE, copy, play

_LAMBDA = 0.5
_ROUNDS = 20
_MEMORY = 400_000  # Positions.
_REPLAYS = 3  # For each new position, so many earlier ones are learned again.

_EXAMPLE = struct(active=ACTIVE, value=np.float64, target=np.float64)
_TRAINER = struct(
    deal=DEAL,  # Any opening. A game renames its cards.
    start=NODE,
    names=(np.int64, DECK_SIZE),
    stored=np.int64,
    examples=(_EXAMPLE, _MEMORY),
)


@entry_point
def _train(works: Array, trainers: Array, table: Array, games: int, rate: float) -> int:
    """Returns the number of wins."""
    work, trainer, wins = works[0], trainers[0], 0
    for _ in range(games):
        _deal(work, trainer)
        first = trainer.stored
        score = _play(work, trainer, table)
        wins += score == DECK_SIZE
        target = worth(score)
        for index in range(trainer.stored - 1, first - 1, -1):
            example = trainer.examples[index % _MEMORY]
            example.target = target
            target = _LAMBDA * target + (1 - _LAMBDA) * example.value
        for _ in range((trainer.stored - first) * _REPLAYS):
            example = trainer.examples[random_below(work.search, min(trainer.stored, _MEMORY))]
            _learn(work.network, example.active, example.target, rate)
    return wins


@compiled
def _deal(work: Work, trainer: Record) -> None:
    names, model, deal, node = trainer.names, trainer.deal, work.search.deal, work.search.start
    for card in range(DECK_SIZE):
        other = random_below(work.search, card + 1)
        names[card] = names[other]
        names[other] = card
    copy(trainer.start, node)
    node.face_up, node.stock = 0, 0
    for card in range(DECK_SIZE):
        name, under = names[card], model.under[card]
        deal.under[name] = NO_CARD if under == NO_CARD else names[under]
        node.face_up |= (trainer.start.face_up >> card & 1) << name
        if trainer.start.stock >> card & 1:
            node.stock |= 1 << name
            deal.order[model.place[card]], deal.place[name] = name, model.place[card]
    node.bases = node.face_up
    for column in range(deal.columns):
        deal.bases[column] = base = names[model.bases[column]]
        if deal.under[base] == NO_CARD and KINGS >> base & 1:
            deal.bases[column] = NO_CARD
            node.bases ^= 1 << base
    take_start(work)


@compiled
def _play(work: Work, trainer: Record, table: Array) -> int:
    deal = work.search.deal
    play_quickly(work)
    while face_down(work.node):
        list_options(work, table)
        if not work.option_count:
            return int(work.best_score)
        value_options(work)
        option, active = work.options[work.best_option], work.network.active
        example = trainer.examples[trainer.stored % _MEMORY]
        trainer.stored += 1
        copy(work.visits[option.visit].node, work.node)
        play(deal, work.node, option.step)
        describe(work.network, deal, work.node, deal.depth[option.step & CARD])
        example.value = as_chance(log_odds(work.network, active))
        example.active.length = active.length
        for index in range(active.length):
            example.active.rows[index] = active.rows[index]
        turn_up(work, option.step & CARD, work.under[option.step & CARD])
    return solver_score(work, table)


@compiled
def _learn(network: Network, active: Inputs, target: float, rate: float) -> None:
    change = np.float32(rate * (target - as_chance(log_odds(network, active))))
    sums, outputs = network.sums, network.weights.outputs
    for unit in range(UNITS):
        output = max(sums[unit], np.float32(0))
        sums[unit] = change * outputs[unit] * (output > 0)
        outputs[unit] += change * output
    for index in range(active.length):
        row = np.uint64(active.rows[index])
        for unit in range(UNITS):
            network.weights.inputs[row, unit] += sums[unit]


def train(variant: Variant, games: int, rate: float, *, resumes: bool) -> None:
    work, trainer, table = new_record(WORK), new_record(_TRAINER), np.zeros(TABLE_SIZE, np.int64)
    opening, trained = Position.numbered(variant, 1), work["network"]["weights"]
    encode(opening, trainer)
    encode(opening, work["search"])
    work["search"]["order"], work["search"]["random"] = Order(), games
    trained["inputs"] = np.random.RandomState(0).normal(0, 0.03, trained["inputs"].shape)
    trained["outputs"] = np.resize([0.25, -0.25], UNITS)
    if resumes:
        weights.load(trained, variant.stock.cards)
    for done in range(_ROUNDS):
        wins = _train(work.base, trainer.base, table, games // _ROUNDS, rate * (1 - done / _ROUNDS))
        print(f"{process_time():.0f} s: {wins / (games // _ROUNDS):.1%} won", flush=True)
    weights.save(trained, variant.stock.cards)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--games", type=int, default=400_000)
    parser.add_argument("--rate", type=float, default=0.004)
    parser.add_argument("--resume", action="store_true", help="start from the saved network")
    given = parser.parse_args()
    train(VARIANTS[given.game], given.games, given.rate, resumes=given.resume)
