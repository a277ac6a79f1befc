import pytest
from django.contrib.sessions.backends import db
from django.db import OperationalError

from games.players.sessions import own_cookie_name

FOREIGN = "an0therapp0nth1sh0st0000000000000"


def name_of(client):
    return client.get("/api/me").json()["player"]


@pytest.fixture
def guest(client, post):
    post("/api/games", variant="penta")
    return name_of(client)


def test_another_apps_session_cookie_takes_nothing_and_is_left_alone(client, guest):
    client.cookies["sessionid"] = FOREIGN
    assert name_of(client) == guest
    assert client.cookies["sessionid"].value == FOREIGN


def test_a_visitor_with_only_the_old_cookie_is_known_and_gets_the_new_one(client, guest):
    del client.cookies[own_cookie_name()]
    assert name_of(client) == guest
    client.cookies["sessionid"] = FOREIGN
    assert name_of(client) == guest


def test_a_program_that_swaps_sessionid_becomes_that_player(client, post, guest):
    first = client.cookies["sessionid"].value
    client.cookies.clear()
    post("/api/games", variant="penta")
    assert name_of(client) != guest
    client.cookies["sessionid"] = first
    assert name_of(client) == guest


def test_logging_out_deletes_both_cookies(client, guest):
    client.post("/signup", {"name": "Ada", "password": "twelve tidy columns"})
    assert client.cookies[own_cookie_name()].value == client.cookies["sessionid"].value != ""
    client.post("/logout")
    assert client.cookies[own_cookie_name()].value == client.cookies["sessionid"].value == ""


def test_a_session_that_cannot_be_saved_is_an_outage(post, guest, monkeypatch):
    def fail(*arguments, **options):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(db.SessionStore.get_model_class(), "save", fail)
    answer = post("/api/games", variant="penta")
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")


async def test_a_socket_knows_the_guest_despite_another_apps_cookie(local_site, new_bot):
    bot = new_bot(local_site)
    game = (await bot.start("penta"))["game"]
    bot.cookies["sessionid"] = FOREIGN
    assert (await bot.play(game, "d"))["version"] == 1
