from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from games.analysis import retries
from games.models import Game
from tests.support.lines import losing_line
from tests.support.stored import log_actions, new_player, running_race
from tests.support.visitors import play


@pytest.fixture
def retry(post):
    return lambda game, version: post(f"/api/games/{game.code}/retry", version=version).json()


def test_a_retry_is_a_new_game_at_that_position_and_time_which_is_not_clean(client, retry):
    game = play(client, "d d d", number="1")
    then = client.get(f"/api/games/{game.code}").json()
    game = log_actions(game, "d d resign")
    state = retry(game, 3)
    same = ("deal", "piles", "stock", "version", "moves", "seconds", "undo", "status")
    assert [state[name] for name in same] == [then[name] for name in same]
    assert (state["game"] != game.code, state["clean"]) == (True, False)
    assert Game.objects.get(pk=game.pk).is_clean
    call_command("verify_games", stdout=StringIO())  # It raises if a row disagrees with its log.


@pytest.mark.parametrize("version", [0, 2])
def test_asking_twice_makes_one_game_until_it_has_been_played(client, retry, version):
    game = play(client, "d d d resign", number="1")
    first = retry(game, version)["game"]
    assert retry(game, version)["game"] == first
    log_actions(Game.objects.get(code=first), "d")
    assert retry(game, version)["game"] != first


@pytest.mark.parametrize("version", [-1, 3, 10**30, "1", True, None])
def test_a_version_at_which_the_game_was_not_in_play_is_refused(client, retry, version):
    assert retry(play(client, "d d resign", number="1"), version)["code"] == "malformed"
    assert Game.objects.count() == 1


def test_a_loss_that_was_undone_cannot_be_copied_nor_a_log_past_the_limit(
    client, retry, monkeypatch
):
    number, line = losing_line()
    game = play(client, [*line, "undo", "resign"], number=number)
    assert "had ended" in retry(game, len(line))["message"]
    monkeypatch.setattr(retries, "MAX_EVENTS", 10)
    assert "from 0 to 10" in retry(game, 11)["message"]


def test_only_its_player_may_retry_and_not_while_it_or_its_race_goes_on(client, retry):
    game = play(client, "d d", number="1")
    assert "still in play" in retry(game, 1)["message"]
    log_actions(game, "resign")
    stranger = Client().post(f"/api/games/{game.code}/retry", {"version": 1}, "application/json")
    assert stranger.status_code == 403
    raced = running_race(game.player, new_player()).games.get(player=game.player)
    assert "being raced" in retry(log_actions(raced, "d resign"), 1)["message"]
