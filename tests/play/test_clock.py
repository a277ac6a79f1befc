import pytest

from tests.support.stored import begin, log_actions

pytestmark = pytest.mark.django_db


def test_the_clock_starts_with_the_first_move():
    assert log_actions(begin(), "d", gap=30).seconds == 0


@pytest.mark.parametrize(
    ("gap", "counted"), [(1.5, 1.5), (120, 120), (121, 120), (3600, 120), (-5, 0)]
)
def test_a_gap_counts_up_to_two_minutes(gap, counted):
    assert log_actions(begin(), "d d d", gap=gap).seconds == 2 * counted


def test_undo_takes_back_the_move_but_not_the_time():
    game = log_actions(begin(), "d d undo", gap=10)
    assert (game.moves, game.seconds) == (1, 20)
