from dataclasses import replace

import pytest
from django.test import Client

from games.models import Deal, Game, Player
from games.play import api
from games.players import identity
from tests.support.stored import begin


def test_a_first_game_makes_a_guest_and_answers_with_a_state(post, client):
    assert client.get("/api/me").json() == {"player": None}
    state = post("/api/games", {"variant": "sixty-thieves", "number": "1"}).json()

    expected = {"type": "state", "variant": "sixty-thieves", "number": "1", "version": 0}
    expected |= {"status": "playing", "score": 0, "moves": 0, "seconds": 0, "clean": True}
    assert state.items() >= (expected | {"stock": 96}).items()
    assert state["piles"]["t1"] == ["3D", "7D", "3H", "4C", "AS"]
    assert {"d", "t1-f1", "t1-f12"} <= set(state["legal"])
    assert client.get(f"/api/games/{state['game']}").json() == state
    assert client.get("/api/me").json() == {"player": Player.objects.get().name}


def test_every_way_to_name_a_deal_resumes_the_same_game(post):
    state = post("/api/games", {"variant": "penta", "number": "617"}).json()
    for body in (
        {"variant": "Penta", "number": "#ms617"},
        {"variant": "penta", "number": 617, "daily": False},
        {"deal": state["deal"].upper()},
        {"deal": state["deal"], "variant": "penta"},
    ):
        assert post("/api/games", body).json() == state


def test_a_variant_alone_is_a_new_sealed_deal_that_a_friend_can_play(post):
    first, second = (post("/api/games", {"variant": "sixty-thieves"}).json() for _ in range(2))
    assert first["number"] is None
    assert first["piles"] != second["piles"]

    friend = Client().post("/api/games", {"deal": first["deal"]}, "application/json").json()
    assert (friend["deal"], friend["piles"]) == (first["deal"], first["piles"])
    assert friend["game"] != first["game"]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ("", 400, "malformed"),
        ("{", 400, "malformed"),
        ("[]", 400, "malformed"),
        pytest.param("[" * 60_000, 400, "malformed", id="deep"),
        pytest.param('{"number": ' + "9" * 5000 + "}", 400, "malformed", id="long number"),
        (b"\xff\xfe\xfd", 400, "malformed"),
        ({}, 400, "malformed"),
        ({"variant": 7}, 400, "malformed"),
        ({"variant": "canfield"}, 400, "malformed"),
        ({"variant": "penta", "number": "0"}, 400, "malformed"),
        ({"variant": "penta", "number": ""}, 400, "malformed"),
        ({"variant": "penta", "number": 1.5}, 400, "malformed"),
        ({"variant": "penta", "number": True}, 400, "malformed"),
        ({"variant": "penta", "number": 10**19}, 400, "malformed"),
        ({"variant": "penta", "number": "1", "daily": True}, 400, "malformed"),
        ({"variant": "penta", "daily": "yes"}, 400, "malformed"),
        ({"deal": ["x"]}, 400, "malformed"),
        ({"deal": "abcdefghjkmn"}, 404, "not_found"),
        ({"deal": "\0\ud800"}, 404, "not_found"),
        ({"variant": "penta", "padding": "x" * 65_536}, 413, "too_large"),
    ],
)
def test_a_refused_request_stores_nothing(post, body, status, code):
    response = post("/api/games", body)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"]
    assert (Player.objects.count(), Deal.objects.count()) == (0, 0)


def test_a_deal_of_another_variant_is_refused(post):
    response = post("/api/games", {"deal": begin().deal.code, "variant": "sixty-thieves"})
    assert response.json() == {"code": "malformed", "message": "That deal is a game of Penta"}


@pytest.mark.parametrize(("module", "limit"), [(api, "NEW_GAMES"), (identity, "NEW_GUESTS")])
def test_too_many_games_or_guests_are_refused(post, client, monkeypatch, clock, module, limit):
    monkeypatch.setattr(module, limit, replace(getattr(module, limit), most=2))
    clock.set("2026-12-25T12:00")  # No new hour may begin during the test.
    statuses = []
    for _ in range(3):
        if limit == "NEW_GUESTS":
            client.cookies.clear()
        statuses.append(post("/api/games", {"variant": "penta"}).status_code)
    assert statuses == [200, 200, 429]
    assert (Game.objects.count(), Deal.objects.count()) == (2, 2)


def test_a_guest_who_was_removed_starts_afresh(post):
    post("/api/games", {"variant": "penta"})
    Player.objects.all().delete()
    assert post("/api/games", {"variant": "penta"}).status_code == 200
