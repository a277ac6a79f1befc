"""What ends a clean run."""

import pytest

from games.engine.variants import SIXTY_THIEVES
from games.fair_play import clean
from games.rankings import leaderboards
from games.records import snapshots
from tests.support.lines import losing_line
from tests.support.stored import begin, log_actions

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("line", "is_clean"),
    [("t1-f undo d", True), ("d undo", False), ("d undo redo d resign", False)],
)
def test_undoing_a_draw_ends_a_clean_run(line, is_clean):
    assert log_actions(begin(variant=SIXTY_THIEVES, number=1), line).is_clean is is_clean


@pytest.mark.parametrize(
    ("first_game", "is_clean"),
    [("resign", True), ("d resign", False), ("d undo resign", False)],
)
def test_a_second_game_is_clean_only_if_the_first_had_no_move(first_game, is_clean):
    first = log_actions(begin(), first_game)
    second = log_actions(begin(first.player), "d")
    assert second != first
    assert second.is_clean is is_clean


def test_reopening_a_loss_after_a_second_game_cannot_use_what_that_game_showed():
    """A loss has shown the whole stock already, and going back into the stock is unclean."""
    number, line = losing_line()
    first = log_actions(begin(number=int(number)), line)
    second = log_actions(begin(first.player, number=int(number)), "d d resign")
    assert (first.is_clean, second.is_clean) == (True, False)

    while (snapshot := snapshots.load(first)).game.position.stock_left == 0:
        assert clean.is_clean(snapshot)
        first = log_actions(first, "undo")

    assert not first.is_clean
    log_actions(first, "resign")
    assert leaderboards.deal_leaderboard(first.deal, None).players == 1
