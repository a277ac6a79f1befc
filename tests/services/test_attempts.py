"""Starting, resuming and restarting; what is clean; what counts."""

import pytest

from games.engine.variants import PENTA, SIXTY_THIEVES
from games.models import Deal, Game
from games.services import attempts, deals, leaderboards, snapshots
from tests.support.lines import losing_line
from tests.support.stored import begin, log_actions, new_player

pytestmark = pytest.mark.django_db


def test_a_game_in_play_is_resumed_not_doubled():
    first = log_actions(begin(), "d")
    assert begin(first.player) == first
    assert begin() != first


def test_restarting_gives_the_same_cards_every_time():
    player, deal = new_player(), deals.new_sealed_deal(SIXTY_THIEVES)
    tables = set()
    for _ in range(3):
        game = log_actions(attempts.start_or_resume(player, deals.find_deal(deal.code)), ["d"] * 96)
        tables.add(snapshots.load(game).game.position)
        log_actions(game, "undo resign")
    assert (Game.objects.count(), len(tables)) == (3, 1)


def test_a_number_names_one_deal_of_each_variant():
    largest = 10**20 - 1
    assert deals.numbered_deal(PENTA, largest) == deals.numbered_deal(PENTA, largest)
    assert deals.numbered_deal(PENTA, largest) != deals.numbered_deal(SIXTY_THIEVES, largest)
    assert {deal.number for deal in Deal.objects.all()} == {str(largest)}


def test_sealed_deals_differ_and_have_long_seeds():
    first, second = deals.new_sealed_deal(PENTA), deals.new_sealed_deal(PENTA)
    assert first.cards != second.cards
    assert int(first.seed).bit_length() > 128
    assert first.number is None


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


def test_a_game_with_no_move_counts_nowhere():
    for line in ("resign", "d undo resign"):
        game = log_actions(begin(), line)
        assert not leaderboards.recent_results(game.player, most=5)
    assert leaderboards.deal_leaderboard(game.deal, None).players == 0


def test_a_game_counts_once_however_often_it_ends():
    number, line = losing_line()
    game = log_actions(begin(number=int(number)), line)
    assert list(Game.objects.results()) == [game]

    assert log_actions(game, "undo").status == "playing"
    assert not Game.objects.results()

    assert log_actions(game, "redo").status == "lost"
    assert list(leaderboards.recent_results(game.player, most=5)) == [game]


def test_reopening_a_loss_after_a_second_game_cannot_use_what_that_game_showed():
    """A loss has shown the whole stock already, and going back into the stock is unclean."""
    number, line = losing_line()
    first = log_actions(begin(number=int(number)), line)
    second = log_actions(begin(first.player, number=int(number)), "d d resign")
    assert (first.is_clean, second.is_clean) == (True, False)

    while (snapshot := snapshots.load(first)).game.position.stock_left == 0:
        assert snapshot.is_clean
        first = log_actions(first, "undo")

    assert not first.is_clean
    log_actions(first, "resign")
    assert leaderboards.deal_leaderboard(first.deal, None).players == 1


def test_unfinished_games_come_latest_first():
    player = new_player()
    older, newer, untouched, over = (begin(player, number=number) for number in (1, 2, 3, 4))
    for game, line in ((older, "d"), (newer, "d d"), (over, "d resign")):
        log_actions(game, line)
    assert list(attempts.unfinished_games(player)) == [newer, older, untouched]
