"""`unwinnable` is a proof, so it is checked against a search that takes no short cut."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from games.engine.variants import FORTY_THIEVES, PENTA, PENTA_FIVES, SIXTY_THIEVES
from games.engine.variants.thieves_relatives import EIGHTY_THIEVES, JOSEPHINE, STREETS
from games.solver.compiled import problem
from games.solver.lines import replay
from games.solver.solution import Verdict
from games.solver.solve import solve
from tests.solver.endgames import can_be_won, endgame, invented_relative, invented_variant

MOST_POSITIONS = 3_000


def compare(variant, fewest_cards, most_cards, seeds):
    """How often each verdict was confirmed: True by a win, False by brute force."""
    confirmed = Counter()
    for seed in range(seeds):
        rng = random.Random(seed)
        rules = variant(rng) if callable(variant) else variant
        start = endgame(rules, rng.randint(fewest_cards, most_cards), rng)
        found = solve(start, 0.1)
        is_won = replay(start, found.moves)[-1].score == rules.goal
        assert is_won == (found.verdict is Verdict.WINNABLE), seed
        if is_won:
            confirmed[True] += 1
        elif found.verdict is Verdict.UNWINNABLE:
            truth = can_be_won(start, MOST_POSITIONS)
            assert not truth, seed
            confirmed[truth] += 1
    return confirmed


def narrowed(variant, columns):
    """With all its columns, an endgame that is small enough for brute force is rarely lost."""
    return replace(variant, columns=variant.columns[columns])


GAMES = {
    "penta": (PENTA, 10, 30, 200),
    "forty-thieves": (FORTY_THIEVES, 40, 60, 80),
    "narrow-penta-fives": (narrowed(PENTA_FIVES, slice(2, 4)), 12, 30, 150),
    "narrow-forty-thieves": (narrowed(FORTY_THIEVES, slice(3)), 10, 30, 150),
    "narrow-sixty-thieves": (narrowed(SIXTY_THIEVES, slice(4)), 15, 35, 150),
    "narrow-josephine": (narrowed(JOSEPHINE, slice(3)), 10, 26, 60),
    "narrow-streets": (narrowed(STREETS, slice(3)), 10, 26, 60),
    "narrow-eighty-thieves": (narrowed(EIGHTY_THIEVES, slice(3)), 10, 30, 40),
    "invented": (invented_variant, 6, 24, 400),
    "invented-relative": (invented_relative, 6, 20, 100),
}


@pytest.mark.parametrize("game", GAMES)
def test_no_endgame_called_unwinnable_can_be_won(game):
    confirmed = compare(*GAMES[game])
    assert confirmed[True]
    assert confirmed[False]


def test_a_pruning_rule_that_is_too_strict_by_one_is_caught(monkeypatch):
    limit = problem.gap_limit
    monkeypatch.setattr(problem, "gap_limit", lambda position: limit(position) - 1)
    with pytest.raises(AssertionError):
        compare(*GAMES["penta"])
