"""Starting, resuming and restarting a game, and which games count."""

import pytest

from games.deals import deals
from games.engine.variants import PENTA, SIXTY_THIEVES
from games.models import Deal, Game, PooledDeal
from games.play import starting
from games.rankings import leaderboards
from games.records import lookups, snapshots
from tests.support.lines import losing_line
from tests.support.site_data import known_deal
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
        game = log_actions(
            starting.start_or_resume(player, lookups.find_deal(deal.code)), ["d"] * 96
        )
        tables.add(snapshots.load(game).game.position)
        log_actions(game, "undo resign")
    assert (Game.objects.count(), len(tables)) == (3, 1)


def test_a_number_names_one_deal_of_each_variant():
    largest = 10**20 - 1
    assert deals.get_or_create_numbered(PENTA, largest) == deals.get_or_create_numbered(
        PENTA, largest
    )
    assert deals.get_or_create_numbered(PENTA, largest) != deals.get_or_create_numbered(
        SIXTY_THIEVES, largest
    )
    assert {deal.number for deal in Deal.objects.all()} == {str(largest)}


def test_sealed_deals_differ_and_have_long_seeds():
    first, second = deals.new_sealed_deal(PENTA), deals.new_sealed_deal(PENTA)
    assert first.cards != second.cards
    assert int(first.seed).bit_length() > 128
    assert first.number is None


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


def test_unfinished_games_come_latest_first():
    player = new_player()
    older, newer, untouched, over = (begin(player, number=number) for number in (1, 2, 3, 4))
    for game, line in ((older, "d"), (newer, "d d"), (over, "d resign")):
        log_actions(game, line)
    assert list(lookups.unfinished_games(player)) == [newer, older, untouched]


def test_a_game_whose_wins_take_minutes_to_find_starts_with_a_plain_shuffle(client, db):
    def waits(path):
        return "winnable" in client.get(path).context["setup"]["start"]

    assert (waits("/play/eighty-thieves"), waits("/play/spider-4")) == (False, True)
    assert waits("/play/eighty-thieves?deal=winnable")
    PooledDeal.objects.create(**known_deal("eighty-thieves"))
    assert waits("/play/eighty-thieves")
