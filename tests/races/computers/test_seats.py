"""Adding and removing computers, and what they do to a lobby."""

import pytest
from django.test import Client

from games.accounts import deletion
from games.models import Player, Race
from games.operations import clean_up
from games.races import progress
from tests.races.computers.helpers import race_against, visitor
from tests.support.stored import log_actions


def ask(browser, path, **body):
    return browser.post(f"/api/races{path}", body, "application/json")


def act(browser, path, **body):
    response = ask(browser, path, **body)
    assert response.status_code == 200, response.text
    return response.json()


def refusal(browser, path, **body):
    response = ask(browser, path, **body)
    return response.status_code, response.json()["code"]


def levels(race):
    return [each["computer"] for each in race["players"]]


@pytest.fixture
def code(client):
    return act(client, "", variant="penta", public=True)["code"]


def test_the_host_adds_and_removes_them_and_can_start_with_only_them(client, code):
    for level in (3, 3, 5):
        race = act(client, f"/{code}/computers", level=level)
    names = [each["player"] for each in race["players"][1:]]
    assert names == ["Computer (level 3)", "Computer B (level 3)", "Computer (level 5)"]
    assert all(each["present"] for each in race["players"])
    assert levels(act(client, f"/{code}/computers/remove", player=names[0])) == [None, 3, 5]
    for name in (names[0], race["players"][0]["player"]):
        assert refusal(client, f"/{code}/computers/remove", player=name) == (404, "not_found")
    assert Player.objects.count() == 3
    assert act(client, f"/{code}/start")["starts_at"]
    assert refusal(client, f"/{code}/computers", level=1) == (409, "started")
    assert refusal(client, f"/{code}/computers/remove", player=names[1]) == (409, "started")


def test_an_unknown_level_is_refused(client, code):
    for body in ({}, *({"level": level} for level in (0, 6, "3", 2.0, True, None, [1]))):
        response = ask(client, f"/{code}/computers", **body)
        assert response.status_code == 400
        assert response.json()["message"] == '"level" is a whole number, 1 to 5'
    assert Player.objects.count() == 1


def test_only_the_host_may(client, code):
    name = act(client, f"/{code}/computers", level=1)["players"][1]["player"]
    act(rival := Client(), f"/{code}/join")
    for browser in (rival, Client()):
        assert refusal(browser, f"/{code}/computers", level=1) == (403, "forbidden")
        assert refusal(browser, f"/{code}/computers/remove", player=name) == (403, "forbidden")


def test_they_take_seats_but_are_not_counted_as_players(client, code):
    for _ in range(6):
        act(client, f"/{code}/computers", level=2)
    assert [each["players"] for each in client.get("/api/races").json()["races"]] == [1]
    assert "1 player and 6 computers" in Client().get("/races").text
    act(client, f"/{code}/computers", level=2)
    assert refusal(client, f"/{code}/computers", level=2) == (409, "full")
    assert refusal(Client(), f"/{code}/join") == (409, "full")
    assert client.get("/api/races").json()["races"] == []


@pytest.mark.parametrize("how", ["leaves", "walks away", "is deleted"])
def test_none_becomes_host_or_outstays_the_last_person(client, code, clock, how):
    act(client, f"/{code}/computers", level=4)
    act(rival := Client(), f"/{code}/join")

    def go(browser, *staying):
        if how == "leaves":
            act(browser, f"/{code}/leave")
        elif how == "is deleted":
            deletion.delete_player(Race.objects.get().host)
        for _ in range(5):
            clock.advance(seconds=20)
            for each in staying:
                each.get(f"/api/races/{code}")

    go(client, rival)
    players = Client().get(f"/api/races/{code}").json()["players"]
    assert [(each["computer"], each["host"]) for each in players] == [(4, False), (None, True)]
    go(rival)
    assert Client().get("/api/races").json()["races"] == []
    assert Client().get(f"/api/races/{code}").json()["players"] == []
    assert not Player.objects.filter(computer=4).exists()


def test_the_clean_up_removes_a_forgotten_lobby_and_then_its_computers(client, code, clock):
    act(client, f"/{code}/computers", level=4)
    clock.advance(days=31)
    assert clean_up.run().lobbies == 1
    clean_up.run()
    assert not Player.objects.exists()


def test_one_starts_a_quick_race_that_nobody_else_can_then_join(client):
    code = act(client, "/quick", variant="penta")["code"]
    race = act(client, f"/{code}/computers", level=2)
    assert (levels(race), bool(race["starts_at"])) == ([None, 2], True)
    assert act(Client(), "/quick", variant="penta")["code"] != code


def finished(levels, *people):
    race = race_against(levels, *people)
    for person in people:
        log_actions(race.games.get(player=person), "resign")
    return progress.advance(race)


def test_a_rematch_keeps_them_and_starts_at_once_for_one_person():
    browser, player = visitor()
    race = act(browser, f"/{finished([1, 2], player).code}/rematch")
    assert (levels(race), bool(race["starts_at"])) == ([None, 1, 2], True)


def test_a_rematch_still_waits_for_every_person():
    (first, ada), (second, bob) = visitor(), visitor()
    earlier = finished([1], ada, bob).code
    code = act(first, f"/{earlier}/rematch")["code"]
    assert act(first, f"/{code}/leave")["players"] == []
    assert sorted(levels(act(first, f"/{earlier}/rematch")), key=bool) == [None, 1]
    assert act(first, f"/{code}/computers", level=2)["starts_at"] is None
    act(first, f"/{code}/computers/remove", player="Computer (level 1)")
    race = act(second, f"/{earlier}/rematch")
    assert (levels(race), bool(race["starts_at"])) == ([None, 2, None], True)


def test_a_person_cannot_take_a_computers_name(client, code):
    def rename(name):
        return client.post("/api/me", {"name": name}, "application/json").status_code

    for name in ("Computer (level 3)", "computer b, LEVEL 5", "\uff23omputer level 1"):
        assert rename(name) == 400
    assert rename("Computer Kate") == 200
