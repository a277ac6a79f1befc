import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.deals import deals
from games.engine.variants import PENTA, SIXTY_THIEVES
from games.models import Deal, Game, Tally
from games.play import move_log, starting
from games.rankings import tallies
from games.records import snapshots
from tests.support.clock import utc
from tests.support.lines import losing_line, winning_line
from tests.support.results import result
from tests.support.stored import begin, log_actions, new_player, proposal

pytestmark = pytest.mark.django_db


@pytest.fixture
def player():
    return new_player()


def sealed_game(player, number=9):
    """A game on a sealed deal whose cards the test knows."""
    cards = deals.get_or_create_numbered(PENTA, int(number)).cards
    deal = Deal.objects.create(variant=PENTA.id, sealed=True, seed="1", cards=cards)
    return starting.start_or_resume(player, deal)


def sums(player, variant=PENTA):
    found = Tally.objects.filter(player=player, variant=variant.id)
    return {each.period: (each.games, each.wins, each.total_score) for each in found}


def test_a_win_counts_for_its_day_its_week_and_all_time(player, clock):
    clock.set("2026-12-25T12:00")
    number, line = winning_line("penta")
    game = log_actions(sealed_game(player, number), line[:-1])
    assert sums(player) == {}
    log_actions(game, line[-1:])
    assert sums(player) == dict.fromkeys(["2026-12-25", "2026-W52", "all"], (1, 1, 104))
    assert {each.skill for each in player.tallies.all()} == {347}


def test_a_loss_that_is_undone_and_lost_again_next_week_counts_once(player, clock):
    clock.set("2026-12-27T12:00")
    number, line = losing_line()
    game = log_actions(sealed_game(player, number), line)
    once = (1, 0, game.score)
    assert sums(player) == dict.fromkeys(["2026-12-27", "2026-W52", "all"], once)
    log_actions(game, "undo", gap=86_400)
    assert sums(player) == {}
    log_actions(game, "redo")
    assert sums(player) == dict.fromkeys(["2026-12-28", "2026-W53", "all"], once)


def test_undoing_the_draw_that_lost_takes_the_game_out_for_good(player):
    # Kings fill the columns and end the stock, so the last draw leaves no move.
    cards = deals.get_or_create_numbered(PENTA, 9).cards.split()
    cards.sort(key=lambda card: {"A": 1, "K": 0}.get(card[0], 2))
    deal = Deal.objects.create(
        variant=PENTA.id, sealed=True, seed="1", cards=" ".join(cards[1:] + cards[:1])
    )
    game = log_actions(starting.start_or_resume(player, deal), ["d"] * 101)
    assert (game.status, sums(player)["all"]) == ("lost", (1, 0, 0))
    log_actions(game, "undo")
    assert sums(player) == {}
    assert log_actions(game, "redo").status == "lost"
    assert sums(player) == {}


def test_a_restart_and_a_resend_add_nothing(player):
    game = log_actions(sealed_game(player), "d")
    resignation = proposal(snapshots.load(game), "resign")
    assert move_log.append([resignation, resignation]) == [True, False]
    log_actions(starting.start_or_resume(player, game.deal), "d resign")
    assert sums(player)["all"] == (1, 0, 0)


def test_numbered_deals_unclean_games_and_games_with_no_move_do_not_count(player):
    log_actions(begin(player), "d resign")
    log_actions(sealed_game(player), "d undo d resign")
    log_actions(sealed_game(player), "resign")
    tallies.refresh_player(player)
    assert sums(player) == {}


def test_days_end_at_midnight_utc_and_weeks_follow_iso_across_the_new_year(player):
    ends = {1: "2026-12-31T23:59:59", 2: "2027-01-03T23:59:59", 4: "2027-01-04T00:00"}
    for score, at in ends.items():
        result(None, score, player=player, at=utc(at))
    result(deals.new_sealed_deal(SIXTY_THIEVES), 8, player=player)
    assert {period: total for period, (_, _, total) in sums(player).items()} == {
        "2026-12-31": 1,
        "2027-01-03": 2,
        "2027-01-04": 4,
        "2026-W53": 3,
        "2027-W01": 4,
        "all": 7,
    }


def test_one_batch_adds_to_the_earlier_days_of_several_players(clock):
    clock.set("2026-12-25T12:00")
    players = [result(None, score, at=utc("2026-12-22T12:00")).player for score in (10, 20)]
    games = [log_actions(sealed_game(each), "d") for each in players * 2]
    assert all(move_log.append([proposal(snapshots.load(game), "resign") for game in games]))
    assert [sums(each)["2026-W52"] for each in players] == [(3, 0, 10), (3, 0, 20)]


def test_a_game_that_changed_hands_while_open_counts_for_its_new_owner(player):
    snapshot = snapshots.load(log_actions(sealed_game(new_player()), "d"))
    Game.objects.update(player=player)
    move_log.append([proposal(snapshot, "resign")])
    assert set(Tally.objects.values_list("player", flat=True)) == {player.pk}


def test_refreshing_follows_games_that_were_changed_directly(player):
    result(None, 9, player=player, at=utc("2020-01-01T00:00")).delete()
    tallies.refresh_player(player)
    assert sums(player) == {}


@pytest.mark.parametrize("action", ["d", "undo"])
def test_an_ordinary_command_reads_nothing(player, action):
    snapshot = proposal(snapshots.load(log_actions(sealed_game(player), "d")), action)
    with CaptureQueriesContext(connection) as queries:
        assert move_log.append([snapshot]) == [True]
    assert [each["sql"] for each in queries if "SAVEPOINT" not in each["sql"]] == []


def test_skill_puts_steady_play_above_both_luck_and_volume():
    steady, lucky, busy = tallies.skill(600, 10), tallies.skill(104, 1), tallies.skill(20_000, 1000)
    assert (steady, lucky, busy) == (500, 347, 200)
