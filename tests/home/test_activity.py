"""The home page's main button, and what it says other people are doing."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from games.common import context
from games.engine.variants import PENTA
from games.home import activity
from games.models import Club, Game, Tournament
from games.races import lobby
from tests.support.results import daily_deal, result
from tests.support.stored import begin, log_actions, new_player, running_race
from tests.support.visitors import play

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def christmas(clock):
    clock.set("2026-12-25T12:00")


def main_button(client):
    [(address, words)] = re.findall(
        r'class="button primary[^"]*" href="([^"]+)">.*?</svg>(\w+)', client.get("/").text
    )
    return words, address


def shown(game):
    Game.objects.filter(pk=game.pk).update(is_watchable=True)
    return game


def test_the_one_main_button_plays_or_continues(client):
    assert main_button(client) == ("Play", "/play/sixty-thieves")
    assert 'href="/learn"' in client.get("/").text
    game = play(client, "d")
    assert main_button(client) == ("Continue", game.get_absolute_url())
    log_actions(game, "resign")
    assert main_button(client) == ("Play", "/play/penta")
    assert 'href="/learn"' not in client.get("/").text


def test_an_empty_site_claims_no_activity(client):
    page = client.get("/").text
    assert ("Nobody is waiting" in page, "None is open" in page) == (True, True)
    assert "Live games" not in page


def test_public_lobbies_are_listed_while_someone_is_in_them(client, clock):
    public = lobby.create(new_player(), PENTA, 15, public=True)
    lobby.create(new_player(), PENTA, 15, public=False)
    assert re.findall(r'href="/race/(\w+)"', client.get("/").text) == [public.code]
    assert activity.waiting_races(public.host_id) == []
    clock.advance(minutes=10)
    assert activity.waiting_races(None) == []


def test_a_game_is_live_while_it_is_shown_and_being_played(client, clock):
    live = shown(log_actions(begin(), "d"))
    log_actions(begin(), "d")
    shown(log_actions(begin(), "d resign"))
    assert re.findall(r'href="/game/(\w+)"', client.get("/").text) == [live.code]
    assert activity.live_games(live.player_id) == []
    clock.advance(minutes=6)
    assert activity.live_games(None) == []


def test_a_game_that_the_visitor_may_not_watch_is_not_listed():
    racer = running_race(new_player(), new_player()).games.first()
    shown(log_actions(racer, "d"))
    daily = shown(result(daily_deal("2026-12-25"), 9, status="playing"))
    assert activity.live_games(None) == []
    assert activity.live_games(result(daily.deal, 5).player_id) == [daily]


def test_live_games_are_few_and_the_latest_come_first(clock):
    games = []
    for _ in range(activity.SHOWN + 1):
        clock.advance(seconds=5)
        games.insert(0, shown(log_actions(begin(), "d")))
    assert activity.live_games(None) == games[: activity.SHOWN]


def test_a_private_clubs_tournament_is_offered_only_to_its_members(client):
    club = Club.objects.create(name="Circle", time_zone="UTC")
    club.members.create(player=play(client).player)
    now = context.now()
    held = club.tournaments.create(
        name="<Cup>",
        variant="penta",
        deal_count=3,
        status=Tournament.Status.OPEN,
        opens_at=now,
        closes_at=now + timedelta(hours=2),
    )
    assert "&lt;Cup&gt;" in client.get("/").text
    assert held.code not in Client().get("/").text
