"""A loss of the easier game is a proof, so it is checked against searches of the real game."""

import math
import random
from collections import Counter

import pytest

from games.engine.position import Position
from games.engine.variants import PENTA, SIXTY_THIEVES
from games.engine.variants.thieves_relatives import STREETS
from games.solver import solve
from games.solver.beam.easier import has_easier_game, search_easier_game
from games.solver.beam.restarts import BeamConfig
from games.solver.beam.search import beam_search
from games.solver.beam.weights import weights_for
from games.solver.compiled import problem
from games.solver.compiled.workspace import new_workspace
from games.solver.lines import replay
from games.solver.solution import Verdict
from tests.solver.endgames import can_be_won, endgame, invented_relative, invented_variant
from tests.support.lines import winning_line

LOST_DEAL = Position.numbered(PENTA, 2090)  # The real game has too many positions to search.
GAMES = {
    "penta": (PENTA, 10, 40, 150),
    "invented": (invented_variant, 6, 24, 400),
    "invented-relative": (invented_relative, 6, 24, 150),
}


def is_lost(start, most_stacks=100_000, deadline=math.inf):
    return search_easier_game(start, most_stacks, deadline).verdict is Verdict.UNWINNABLE


def compare(variant, fewest_cards, most_cards, seeds):
    """How often brute force confirmed a loss (False), or had too many positions to tell (None)."""
    confirmed = Counter()
    for seed in range(seeds):
        rng = random.Random(seed)
        rules = variant(rng) if callable(variant) else variant
        start = endgame(rules, rng.randint(fewest_cards, most_cards), rng)
        if has_easier_game(rules) and is_lost(start):
            truth = can_be_won(start, 1_000)
            assert not truth, seed
            confirmed[truth] += 1
    return confirmed


@pytest.mark.parametrize("game", GAMES)
def test_no_endgame_that_it_calls_lost_can_be_won(game):
    assert compare(*GAMES[game])[False]


def test_a_rule_that_is_too_strict_by_one_is_caught(monkeypatch):
    limit = problem.gap_limit
    monkeypatch.setattr(problem, "gap_limit", lambda position: limit(position) - 1)
    with pytest.raises(AssertionError):
        compare(*GAMES["penta"])


def test_no_whole_deal_that_it_calls_lost_is_won_by_the_beam():
    verdicts = Counter()
    for number in range(1, 41):
        start = Position.numbered(PENTA, number)
        if is_lost(start, 20_000):
            config = BeamConfig(2048, weights_for(PENTA))
            verdicts[beam_search(new_workspace(start), config, math.inf).verdict] += 1
    assert verdicts[Verdict.UNWINNABLE] > 5
    assert not verdicts[Verdict.WINNABLE]


def test_no_position_on_another_programs_win_is_called_lost():
    number, line = winning_line(PENTA.id)
    positions = replay(Position.numbered(PENTA, int(number)), line)
    assert not any(is_lost(position, 20_000) for position in positions[::-7])


def test_a_search_that_is_cut_short_claims_nothing():
    assert is_lost(LOST_DEAL)
    assert not is_lost(LOST_DEAL, most_stacks=1_000)
    assert not is_lost(LOST_DEAL, deadline=-1)


def test_the_solver_uses_it_and_still_gives_a_line_that_scores():
    found = solve.solve(LOST_DEAL, 2)
    assert found.verdict is Verdict.UNWINNABLE
    assert replay(LOST_DEAL, found.moves)[-1].score > 0


def test_a_game_whose_columns_mind_suits_or_colours_has_none():
    assert not has_easier_game(SIXTY_THIEVES)
    assert not has_easier_game(STREETS)
