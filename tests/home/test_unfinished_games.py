import re

import pytest
from django.test import Client

from games.models import Tally
from games.races import progress
from tests.support.audit import read_audit
from tests.support.stored import log_actions, new_player, running_race
from tests.support.visitors import play

pytestmark = pytest.mark.django_db


def listed(client, page=1):
    return re.findall(r'data-game="(\w+)"', client.get("/", {"page": page}).text)


def give_up(client, game):
    return client.post(f"/api/games/{game.code}/resign", {}, "application/json")


def test_every_game_is_listed_and_a_race_comes_first_with_its_clock(client):
    games = [play(client, "d") for _ in range(11)]
    race = running_race(games[0].player, new_player())
    expected = [race.games.get(player=games[0].player), *reversed(games)]
    assert listed(client) + listed(client, 2) == [game.code for game in expected]
    assert f'data-ends="{race.ends_at.timestamp()}"' in client.get("/").text


def test_giving_up_twice_ends_the_game_once(client):
    game = play(client, "d")
    answers = [give_up(client, game).json() for _ in range(2)]
    assert [(state["status"], state["version"]) for state in answers] == [("resigned", 2)] * 2
    assert (listed(client), Tally.objects.get(period="all").games) == ([], 1)
    assert read_audit()["faults"] == []


def test_only_its_player_gives_up_a_game(client):
    game, stranger = play(client, "d"), Client()
    assert give_up(stranger, game).status_code == 403
    play(stranger)
    assert give_up(stranger, game).status_code == 403
    assert listed(client) == [game.code]


def test_giving_up_a_race_counts_as_stopping(client):
    player, rival = play(client).player, new_player()
    race = running_race(player, rival)
    log_actions(race.games.get(player=rival), "resign")
    give_up(client, race.games.get(player=player))
    assert progress.advance(race).status == "finished"


def test_in_german_a_race_has_its_local_name_and_a_clock_that_scripts_can_read(client):
    race = running_race(play(client, "d", variant="forty-thieves").player, new_player())
    page = client.get("/", headers={"accept-language": "de"}).text
    assert "<strong>Vierzig Räuber</strong>" in page
    assert " · 1 Zug</small>" in page
    assert f'data-ends="{race.ends_at.timestamp()}"' in page
    assert re.search(r'data-now="\d+\.\d+"', page)
