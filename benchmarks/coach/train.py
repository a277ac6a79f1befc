"""Trains a game's value network by self-play with TD(λ).

    python -m benchmarks.coach.train sixty-thieves [--games 160000] [--seed 1] [--out FILE]

It starts from nothing, or with `--start GAME` from that game's network. It uses one core.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from benchmarks.coach.gradient import LEARNER, find_gradient
from benchmarks.coach.optimiser import Optimiser, layers_of
from benchmarks.coach.self_play import SAMPLE, SESSION, play_games
from games.coach.compiled.features import STOCK
from games.coach.compiled.workspace import new_workspace
from games.coach.learned import weights
from games.coach.levels import playout_style
from games.coach.trained import network_path
from games.engine.variants import VARIANTS, Variant
from games.solver.compiled.jit import Record, new_record
from games.solver.compiled.rules import rules_of
from games.solver.families import family_of

GAMES = {"sixty-thieves": 160_000, "forty-thieves": 80_000, "penta": 160_000, "penta-fives": 15_000}
_GAMES_AT_ONCE = 32
_BUFFER = 100_000  # Samples.
_BATCH = 2048
_REUSE = 2  # How often a sample is learned from, on average.
_RATE = 1e-3
_SMOOTHNESS = {True: 1.5, False: 1.0}  # By whether the game builds by suit.
_TRACE_DECAY = 0.85
_EXPLORATION = 0.005
_AVERAGING = 0.05  # How far the network that plays moves towards the one that learns, each round.
_REPORTS = 20


def initialise(network: Record, variant: Variant, seed: int) -> None:
    rng, width = np.random.default_rng(seed), 32 if variant.builds_by_suit else 128
    weights.set_shape(network, variant, width)
    layers_of(network)[0][STOCK.ravel()] = rng.normal(0.1, 0.1, width)  # Each lane has one of them.
    network["second"] = rng.normal(0, 0.1, network["second"].shape)
    network["third"] = rng.normal(0, 0.1, network["third"].shape)


def train(
    variant: Variant,
    games: int,
    seed: int,
    path: Path,
    start: Variant | None = None,
    rate: float = _RATE,
) -> None:
    work, session, learner = new_workspace(variant), new_record(SESSION), new_record(LEARNER)
    network, samples = work["network"], np.zeros(_BUFFER, SAMPLE)
    if start:
        weights.load(network, variant, network_path(start))
    else:
        initialise(network, variant, seed)
    learner["current"], learner["gradient"]["width"] = network, network["width"]
    learner["card_count"] = variant.goal
    optimiser = Optimiser(learner["current"], _SMOOTHNESS[variant.builds_by_suit])
    session["style"] = (*playout_style(variant), 0)
    session["rows"], session["random"] = variant.rows, seed << 40
    session["trace_decay"], session["exploration"] = _TRACE_DECAY, _EXPLORATION

    rounds = max(1, games // _GAMES_AT_ONCE)
    for done in range(1, rounds + 1):
        play_games(work.base, session.base, samples, _GAMES_AT_ONCE)
        for _ in range(round(_REUSE * _GAMES_AT_ONCE * variant.stock_count / _BATCH)):
            find_gradient(session.base, learner.base, samples, _BATCH)
            optimiser.step(learner["gradient"], rate * (0.02 + (1 - done / rounds) ** 2))
        for played, current in zip(layers_of(network), layers_of(learner["current"]), strict=True):
            played += _AVERAGING * (current - played)
        if done == rounds or done % max(1, rounds // _REPORTS) == 0:
            _report(session, done * _GAMES_AT_ONCE, learner["error"] ** 0.5)
            weights.save(network, path)


def _report(session: Record, games_so_far: int, error: float) -> None:
    games = session["games"]
    print(
        f"{games_so_far:,} games, {time.process_time():.0f} s: {session['wins'] / games:.1%} won, "
        f"mean {session['total_score'] / games:.1f}, error {error:.2f}",
        flush=True,
    )
    session["games"] = session["wins"] = session["total_score"] = 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    names = [each.id for each in VARIANTS.values() if family_of(each) == "beam"]
    parser.add_argument("variant", choices=names)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--start", choices=names, help="the game whose network it starts from")
    parser.add_argument("--rate", type=float, default=_RATE, help="the first learning rate")
    given = parser.parse_args()
    chosen, relative = VARIANTS[given.variant], VARIANTS.get(given.start)
    if relative and rules_of(relative)["lanes"] != rules_of(chosen)["lanes"]:
        parser.error(f"The network of {relative.name} does not have the shape for {chosen.name}")
    count = given.games or GAMES.get(chosen.id, 100_000)
    train(chosen, count, given.seed, given.out or network_path(chosen), relative, given.rate)
