"""An offline game is a result like any other, except that it has no time and is never clean."""

import json

import pytest
from django.test import Client

from games.accounts import deletion
from games.fair_play.ranked import ranked_part
from games.fair_play.reserved import OFFLINE_NUMBERS
from games.models import Event, Game, Notice, Suspicion, Tally
from games.suspect_play import checks
from tests.offline.device import upload
from tests.support.lines import winning_line
from tests.support.visitors import log_in, play, sign_up

pytestmark = pytest.mark.django_db
DEAL = {"variant": "sixty-thieves", "number": "1"}
LOG = "t1-f d d resign"


def post(browser, path, **body):
    return browser.post(path, body, "application/json").json()


def test_it_comes_after_an_equal_result_that_has_a_time(client):
    state = upload(client, LOG).json()
    timed = play(Client(), LOG, **DEAL)
    entries = client.get(f"/api/deals/{state['deal']}/leaderboard").json()["entries"]
    rows = [(each["rank"], each["game"], each["seconds"]) for each in entries]
    assert rows == [(1, timed.code, 3), (2, state["game"], None)]


def test_pages_show_it_without_a_time(client):
    upload(client, LOG)
    game = Game.objects.get()
    for address in (game.player.get_absolute_url(), game.deal.get_absolute_url()):
        page = client.get(address).text
        assert f"/game/{game.code}/replay" in page
        assert "Played offline" in page
        assert "0:00" not in page


def test_as_a_challenge_it_does_not_win_on_time(client):
    state, friend = upload(client, LOG).json(), Client()
    play(friend, LOG, **DEAL, beat=state["game"])
    challenge = friend.get(f"/api/deals/{state['deal']}/standing").json()["challenge"]
    assert (challenge["verdict"], challenge["theirs"]["seconds"]) == ("tied", None)


def test_as_an_answer_it_does_not_win_on_time(client):
    rival, state = play(Client(), LOG, **DEAL), upload(client, "t1-f").json()
    assert post(client, "/api/games", **DEAL, beat=rival.code)["game"] == state["game"]
    upload(client, LOG)
    challenge = client.get(f"/api/deals/{state['deal']}/standing").json()["challenge"]
    assert challenge["verdict"] == "tied"
    assert Notice.objects.get().values["result"] == [1, 3, None]


def test_a_retry_from_one_of_its_moves_has_no_time_either(client):
    state = upload(client, LOG).json()
    assert post(client, f"/api/games/{state['game']}/retry", version=2)["offline"]
    assert not post(client, f"/api/games/{state['game']}/retry", version=0)["offline"]


def test_an_instant_win_is_neither_rated_nor_suspect(client, settings):
    settings.CHECKS_PLAY = True
    number, moves = winning_line("penta")
    upload(client, " ".join(moves), variant="penta", number=number)
    game = Game.objects.get()
    checks.check(game)
    assert ranked_part(game) is None
    assert not Suspicion.objects.exists()
    assert not Tally.objects.exists()


def test_it_ends_the_players_clean_run_on_the_same_deal(client):
    online = play(client, "d", **DEAL)
    upload(client, "d d d")
    assert not client.get(f"/api/games/{online.code}").json()["clean"]


def test_nobody_has_a_clean_game_on_a_deal_that_a_browser_may_hold(client):
    game = play(client, "resign", number=OFFLINE_NUMBERS[0])
    assert not game.is_clean
    assert not post(client, f"/api/games/{game.code}/retry", version=0)["clean"]


def test_a_login_takes_the_key_along_and_leaves_the_game_open(client):
    home = Client()
    sign_up(home, "Ada")
    own = play(home, "d d", **DEAL)
    code = upload(client, "d").json()["game"]
    log_in(client, "Ada")
    client.post("/account/merge")
    state = upload(home, "d t1-f").json()
    assert (state["game"], state["status"], state["clean"]) == (code, "playing", False)
    assert set(own.player.games.values_list("code", flat=True)) == {own.code, code}


def test_it_is_exported_and_deleted_with_its_player(client):
    upload(client, LOG)
    (game,) = json.loads(client.get("/account/export").content)["games"]
    assert (game["offline"], game["seconds"], len(game["log"])) == (True, None, 4)
    deletion.delete_player(Game.objects.get().player)
    assert not Event.objects.exists()
