"""The beam search under the rules that Forty Thieves' relatives add."""

import math
from dataclasses import replace

import pytest

from games.engine.builds import DOWN_BY_SUIT, Build
from games.engine.cards import RANKS
from games.engine.position import Position
from games.engine.variants import FORTY_THIEVES
from games.engine.variants.thieves_relatives import (
    EIGHTY_THIEVES,
    JOSEPHINE,
    LIMITED,
    LUCAS,
    STREETS,
)
from games.solver import beam
from games.solver.beam.shorten import shorten
from games.solver.families import family_of
from games.solver.lines import Transfer, replay
from games.solver.solution import Guide, Verdict
from games.solver.solve import solve
from tests.solver.endgames import can_be_won
from tests.support.lines import winning_line
from tests.support.tables import table


def ending(variant, columns, **piles):
    """A game with only so many columns. Every card that is not named is home."""
    narrow = replace(variant, columns=variant.columns[:columns])
    left, homes = " ".join(piles.values()).split(), []
    for suit in variant.suits * variant.decks:
        cards = [rank + suit for rank in RANKS]
        while cards and cards[-1] in left:
            left.remove(cards.pop())
        homes.append(" ".join(cards))
    assert not left
    return table(narrow, **piles, **{f"f{n}": home for n, home in enumerate(homes, start=1)})


@pytest.mark.parametrize(
    "variant", [JOSEPHINE, LUCAS, LIMITED, STREETS, EIGHTY_THIEVES], ids=lambda each: each.id
)
def test_it_wins_a_whole_deal(variant):
    assert family_of(variant) == "beam"
    found = solve(Position.numbered(variant, int(winning_line(variant.id)[0])), 2)
    assert found.verdict is Verdict.WINNABLE
    assert any(":" in move for move in found.moves) == (variant.lifts == "run")


@pytest.mark.parametrize(
    "change",
    [
        {"lifts": "any"},
        {"lifts": "suit"},
        {"foundations_give": True},
        {"suits": "CCHH"},
        {"columns": (Build("down", by_suit=True),) * 10},
        {"columns": (DOWN_BY_SUIT, *STREETS.columns)},
        {"columns": (Build("up or down", by_suit=True, ends_with="K"),) * 10},
    ],
)
def test_it_declines_rules_for_which_its_proofs_do_not_hold(change):
    assert not beam.fits(replace(JOSEPHINE, **change))


def test_part_of_a_run_goes_to_an_empty_column_when_only_that_wins():
    piles = {"t1": "KS 7S 6S 5S", "w": "KS QS QS JS JS TS TS 9S 8S 7S 4S 9S 8S"}
    assert solve(ending(JOSEPHINE, 2, **piles), 1).moves[0] == "t1-t2:2"
    assert solve(ending(FORTY_THIEVES, 2, **piles), 1).verdict is Verdict.UNWINNABLE


def test_a_run_that_went_by_way_of_an_empty_column_goes_straight():
    start = table(JOSEPHINE, t1="AH 7S 6S 5S", t2="8S")
    detour = [Transfer(1, 3, 3), Transfer(3, 2, 3), Transfer(1, 11, 1)]
    assert shorten(start, detour, math.inf) == ["t1-t2:3", "t1-f1"]


@pytest.mark.parametrize(("suit", "is_winnable"), [("H", True), ("C", False)])
def test_colours_decide_a_game_of_streets(suit, is_winnable):
    start = ending(STREETS, 1, t1=f"K{suit}", w=f"KS Q{suit} JS QS")
    assert (solve(start, 1).verdict is Verdict.WINNABLE) == is_winnable == can_be_won(start, 100)


def test_one_run_of_streets_may_hold_what_would_be_several_gaps_by_suit():
    start = ending(STREETS, 1, t1="KH QS JD", w="KD QD KS QH JH JS")
    assert solve(start, 1).verdict is Verdict.WINNABLE


def test_a_player_who_left_a_known_win_with_runs_is_led_to_a_win():
    number, line = winning_line(JOSEPHINE.id)
    opening = Position.numbered(JOSEPHINE, int(number))
    strayed = replay(opening, ["d"])[-1]
    assert line[0] != "d"
    assert solve(strayed, 2, Guide(opening, tuple(line))).verdict is Verdict.WINNABLE
