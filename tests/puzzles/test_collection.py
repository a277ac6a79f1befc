"""The engine proves every shipped puzzle again."""

from collections import Counter
from datetime import date, timedelta

import pytest

from benchmarks.puzzles.proofs import is_proved_lost, is_solved_within, is_won
from games.coach.states import read_view
from games.coach.view import View
from games.engine import moves
from games.engine.position import Position
from games.engine.variants import PENTA, VARIANTS
from games.puzzles import collection
from games.puzzles.obvious import obvious_moves
from games.puzzles.routine import routine_win
from games.solver.lines import replay
from tests.puzzles.samples import key_moves

PUZZLES = list(collection.by_code().values())


def penta(waste, *columns, foundations=("", "", "", "")):
    piles = (waste, *columns, *foundations)
    return Position(PENTA, tuple(tuple(pile.split()) for pile in piles), stock=())


def test_there_are_at_least_200_from_every_game_and_no_game_gives_two():
    assert len(PUZZLES) == len(collection.FILE.read_text().splitlines()) >= 200
    counts = Counter(each.start.variant for each in PUZZLES)
    assert all(counts[variant] >= 30 for variant in VARIANTS.values() if variant.is_main)
    assert len(counts) >= 4
    assert len({(each.start.variant, each.deal) for each in PUZZLES}) == len(PUZZLES)


def test_each_has_every_card_on_the_table_and_a_short_win():
    for puzzle in PUZZLES:
        assert read_view(View.of(puzzle.start).as_state()).stock_left == 0
        assert is_won(replay(puzzle.start, puzzle.solution)[-1]), puzzle.code
        assert 3 <= len(key_moves(puzzle)) <= 22, puzzle.code


@pytest.mark.parametrize(
    "puzzles", [PUZZLES[:20], pytest.param(PUZZLES[20:], marks=pytest.mark.slow)], ids=len
)
def test_every_obvious_move_loses_and_no_single_move_solves(puzzles):
    for puzzle in puzzles:
        mistakes = [moves.make(puzzle.start, move) for move in obvious_moves(puzzle.start)]
        assert mistakes, puzzle.code
        assert is_proved_lost(mistakes), puzzle.code
        assert not is_solved_within(puzzle.start, 1), puzzle.code


def test_the_search_proves_nothing_that_is_won_or_too_large_for_it():
    small = min(PUZZLES, key=lambda each: each.cards_left).start
    assert not is_proved_lost([small], most=10**6)
    lost = penta("5C", "9C KC", "7C", "", foundations=("AC", "", "", ""))
    assert is_proved_lost([lost])
    assert not is_proved_lost([lost], most=2)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (penta("2C", "2D", "3D", "", foundations=("AC", "AD", "", "")), ["w-f1", "w-f2"]),
        (penta("5C", "2D", "6D", "2H", foundations=("AC", "", "", "")), ["t1-f1", "t3-f1"]),
        (penta("5C", "", "6D", "6H"), ["w-t2", "w-t3"]),
        (penta("5C", "", "9D", "8H"), ["w-t1"]),
        (penta("5C", "KC", "9D", "8H"), []),
    ],
)
def test_the_obvious_moves_are_those_of_the_first_kind_that_is_legal(position, expected):
    assert obvious_moves(position) == expected


def test_a_routine_win_is_legal_and_wins():
    for puzzle in PUZZLES[:20]:
        position = replay(puzzle.start, key_moves(puzzle))[-1]
        assert routine_win(puzzle.start) is None
        assert is_won(replay(position, routine_win(position))[-1])


def test_no_daily_puzzle_comes_again_before_all_have_come():
    days = (date(2027, 1, 1) + timedelta(days=ahead) for ahead in range(len(PUZZLES)))
    assert len({collection.of_day(day).code for day in days}) == len(PUZZLES)
