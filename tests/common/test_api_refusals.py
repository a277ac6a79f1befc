"""Whatever goes wrong under /api/, the answer is {"code", "message"}."""

import pytest
from django.test import Client

from games.models import Player
from tests.support.stored import begin

pytestmark = pytest.mark.django_db


def refusal(response):
    assert set(response.json()) == {"code", "message"}
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize(
    "path",
    ["/api/nothing", "/api/games/abcdefghjkmn", "/api/games/%00", "/api/deals/x/leaderboard"],
)
def test_an_unknown_address(client, path):
    assert refusal(client.get(path)) == (404, "not_found")


def test_an_unknown_variant(client):
    assert refusal(client.get("/api/variants/canfield")) == (400, "malformed")


def test_the_wrong_method(client):
    response = client.get("/api/games")
    assert (*refusal(response), response["Allow"]) == (405, "method_not_allowed", "POST")


def test_another_players_game(client, post):
    path = f"/api/games/{begin().code}"
    assert refusal(client.get(path)) == (403, "forbidden")
    post("/api/games", {"variant": "penta"})
    assert refusal(client.get(path)) == (403, "forbidden")


@pytest.mark.parametrize(
    "headers",
    [{}, {"X-CSRFToken": "b" * 32}, {"X-CSRFToken": "a" * 32, "Origin": "http://other.example"}],
    ids=["no token", "wrong token", "foreign origin"],
)
def test_a_failed_csrf_check(headers):
    client = Client(enforce_csrf_checks=True)
    client.cookies["csrftoken"] = "a" * 32

    def start(headers):
        return client.post("/api/games", {"variant": "penta"}, "application/json", headers=headers)

    assert refusal(start(headers)) == (403, "forbidden")
    assert not Player.objects.exists()
    assert start({"X-CSRFToken": "a" * 32}).status_code == 200


def test_a_form_instead_of_json():
    client = Client(enforce_csrf_checks=True, headers={"X-CSRFToken": "a" * 32})
    client.cookies["csrftoken"] = "a" * 32
    assert refusal(client.post("/api/games", {"variant": "penta"})) == (400, "malformed")
    assert refusal(client.post("/api/games", {"variant": "x" * 70_000})) == (413, "too_large")


def test_an_unknown_host(client):
    response = client.get("/api/me", headers={"Host": "other.example"})
    assert refusal(response) == (400, "malformed")
    assert "ALLOWED_HOSTS" in response.json()["message"]
