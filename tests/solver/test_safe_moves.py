"""Safe moves are written twice: in the engine as `harmless_moves`, and in the compiled search."""

import math
import random

import pytest

from games.engine import moves
from games.engine.harmless import harmless_moves
from games.engine.variants import FORTY_THIEVES, PENTA, PENTA_FIVES, SIXTY_THIEVES
from games.engine.variants.thieves_relatives import EIGHTY_THIEVES, JOSEPHINE, STREETS
from games.solver.beam import search
from games.solver.beam.restarts import BeamConfig
from games.solver.beam.weights import weights_for
from games.solver.compiled.workspace import new_workspace
from games.solver.lines import as_moves
from tests.solver.endgames import endgame, invented_relative, invented_variant


@pytest.fixture(autouse=True)
def stop_after_the_start_node(monkeypatch):
    """One iteration evaluates the start, and the next keeps it with only its forced moves made."""
    monkeypatch.setattr(search, "_SLICE", 2)


def harmless(position):
    return harmless_moves(position, moves.legal_moves(position))


def play_forced_moves(variant, seed):
    """Check each forced move against the engine. Returns the start and the end position."""
    rng = random.Random(seed)
    variant = variant(rng) if callable(variant) else variant
    start = position = endgame(variant, rng.randint(6, 50), rng)
    work = new_workspace(start)
    config = BeamConfig(1, weights_for(variant), prune=False)
    for move in as_moves(start, search.beam_search(work, config, -math.inf).transfers):
        assert move in harmless(position), seed
        position = moves.make(position, move)
    return start, position


@pytest.mark.parametrize(
    "variant",
    [SIXTY_THIEVES, FORTY_THIEVES, JOSEPHINE, STREETS, EIGHTY_THIEVES],
    ids=lambda each: each.id,
)
def test_in_the_thieves_games_the_solver_forces_exactly_the_harmless_moves(variant):
    games = [play_forced_moves(variant, seed) for seed in range(60)]
    assert not any(harmless(end) for _, end in games)
    assert sum(end.score - start.score for start, end in games) > 40


@pytest.mark.parametrize("variant", [PENTA, PENTA_FIVES], ids=lambda each: each.id)
def test_where_suits_do_not_matter_the_solver_forces_nothing(variant):
    games = [play_forced_moves(variant, seed) for seed in range(20)]
    assert all(start == end for start, end in games)


@pytest.mark.parametrize("invent", [invented_variant, invented_relative])
def test_under_invented_rules_every_forced_move_is_harmless(invent):
    games = [play_forced_moves(invent, seed) for seed in range(200)]
    assert any(start != end for start, end in games)
