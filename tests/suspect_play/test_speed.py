from datetime import UTC, datetime, timedelta
from itertools import accumulate

import pytest

from games.engine.variants import FREECELL
from games.suspect_play import speed
from tests.support.lines import winning_line


def is_too_fast(line, gaps, dealt_before=None, **options):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    times = [start + timedelta(seconds=each) for each in accumulate(gaps)]
    events = zip(line, times, strict=True)
    if dealt_before is None:
        return speed.measure(events, **options).is_suspect
    return speed.measure_open_game(events, start - timedelta(seconds=dealt_before)).is_suspect


@pytest.fixture(params=["sixty-thieves", "penta", "forty-thieves", "penta-fives"])
def win(request):
    return winning_line(request.param)[1]


def test_a_win_at_the_rate_limit_is_too_fast(win):
    assert is_too_fast(win, [0.02] * len(win))


def test_four_moves_a_second_are_not_even_if_the_table_scores_in_no_time(win):
    assert not is_too_fast(win, [0 if "-f" in move else 0.25 for move in win])


@pytest.mark.parametrize("burst", [range(25), range(100, 220)])
def test_moves_that_an_outage_delivers_together_are_not(win, burst):
    gaps = [0 if index in burst else 0.25 for index in range(len(win))]
    gaps[burst.start] = 0.25 * len(burst)
    assert not is_too_fast(win, gaps)


def test_a_run_that_one_gesture_carries_counts_once():
    line = ["d", *["t1-t2", "t1-t3", "t2-t3"] * 10] * 20
    assert not is_too_fast(line, [0.5 if move == "d" else 0 for move in line])


def test_hammering_the_stock_is_not():
    assert not is_too_fast(["d"] * 101, [1 / 15] * 101)


def test_waiting_before_the_last_move_does_not_hide_a_programs_speed(win):
    assert is_too_fast(win, [0.02] * (len(win) - 1) + [600])


def test_a_game_with_nothing_to_count_is_not():
    assert not is_too_fast(["t1-f1", "resign"], [0, 0])


def test_with_no_stock_a_program_is_too_fast_and_the_quickest_hands_are_not():
    win = winning_line(FREECELL.id)[1]
    assert is_too_fast(win, [0.02] * len(win), dealt_before=0)
    assert not is_too_fast(win, [0 if "-f" in move else 0.3 for move in win], dealt_before=0)


def test_a_whole_game_with_no_stock_may_arrive_at_once_after_an_outage():
    win = winning_line(FREECELL.id)[1]
    assert not is_too_fast(win, [0.01] * len(win), dealt_before=180)


def test_a_run_that_goes_through_cells_counts_once():
    run = ["t1-c1", "t1-c2", "t1-t3", "c2-t3", "c1-t3", "t1-t2", "t3-c1", "t3-t2", "c1-t2"]
    other = [move.replace("t1", "t5").replace("t2", "t6") for move in run]
    line = [*run, *other] * 20
    assert not is_too_fast(line, ([0.5] + [0] * 8) * 40, dealt_before=0)


@pytest.mark.parametrize("variant", ["spider-1", "yukon", "golf"])
def test_where_a_gesture_is_one_move_each_counts(variant):
    win = winning_line(variant)[1]
    assert is_too_fast(win, [0.02] * len(win), has_shortcut=False)
    assert not is_too_fast(win, [0 if "-f" in move else 0.25 for move in win], has_shortcut=False)
