"""Logging in after playing, as a guest, the daily that the account is playing."""

import pytest

from games.models import Game
from tests.support.visitors import log_in, name_of, play

pytestmark = pytest.mark.usefixtures("full_pool")


@pytest.fixture
def run(ada, clock):
    clock.advance(minutes=-1)
    game = play(ada, "d d", daily=True)
    clock.advance(minutes=1)
    return game


def games():
    return list(Game.objects.order_by("pk").values_list("player__name", "status", "is_clean"))


def test_a_move_that_showed_nothing_new_spoils_nothing(client, run):
    own = play(client, "d", daily=True)
    assert log_in(client, "Ada", next=own.get_absolute_url()).url == run.get_absolute_url()
    assert games() == [("Ada", "playing", True)]


def test_nothing_is_spoilt_until_the_player_agrees(client, run):
    guest = play(client, "d d d resign", daily=True).player
    question = log_in(client, "Ada", next="/daily").url
    assert "will become practice" in client.get(question).text
    assert games() == [("Ada", "playing", True), (guest.name, "resigned", True)]
    assert "/account/merge" in client.get("/account").text
    for _ in range(2):
        assert client.post(question).url == "/daily"
    assert games() == [("Ada", "playing", False), ("Ada", "resigned", False)]


def test_a_guest_who_was_kept_apart_is_back_after_a_logout(client, run):
    guest = play(client, "d d d", daily=True).player
    log_in(client, "Ada")
    assert name_of(client) == "Ada"
    client.post("/logout")
    assert name_of(client) == guest.name


def test_a_guest_cannot_merge_without_logging_in(client, run):
    play(client, "d d d", daily=True)
    before = games()
    assert client.post("/account/merge").url == "/account"
    assert games() == before
