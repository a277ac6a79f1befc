import pytest
from django.test import Client

from games.records import lookups
from tests.support.stored import begin

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/nothing", "nothing at this address"),
        ("//other.example/.", "nothing at this address"),
        ("/deal/abcdefghjkmn", "no such deal"),
        ("/game/%00", "no such game"),
        ("/play/canfield", "Choose one of"),
        ("/play/penta/0", "starts at 1"),
    ],
)
def test_a_wrong_address_gets_a_page_that_says_why(client, path, words):
    response = client.get(f"http://testserver{path}")
    assert (response.status_code, response["Content-Type"][:9]) == (404, "text/html")
    assert words in response.text


@pytest.mark.parametrize("ending", ["/", ".", ").", "!", "”", "»,", "。", "…", "**", "\u200f", "❤️"])
def test_punctuation_stuck_to_a_link_is_dropped(client, ending):
    link = begin().deal.get_absolute_url()
    assert client.get(f"{link}{ending}?clean=1").url == f"{link}?clean=1"


def test_punctuation_stuck_to_a_query_is_dropped(client):
    assert client.get("/leaderboards?board=week.”").context["shown"] == "week"
    assert "winnable" not in client.get("/play/penta?deal=any).").context["setup"]["start"]


@pytest.mark.parametrize(
    ("headers", "words"),
    [
        ({"Origin": "http://testserver:8080", "Cookie": f"csrftoken={'a' * 32}"}, "with its port"),
        ({"Cookie": f"csrftoken={'a' * 32}"}, "out of date"),
        ({}, "needs its cookies"),
    ],
)
def test_a_refused_form_names_the_cause(headers, words):
    response = Client(enforce_csrf_checks=True).post("/account", headers=headers)
    assert (response.status_code, words in response.text, "CSRF token" in response.text) == (
        403,
        True,
        False,
    )


def test_the_log_names_a_proxy_that_passes_no_websockets(client, post, caplog):
    game = post("/api/games", variant="penta").json()["game"]
    assert "Upgrade header" in client.get(f"/ws/games/{game}").text
    assert client.get(f"/api/games/{game}?sockets=failing").status_code == 200
    assert caplog.text.count("make the proxy pass websockets") == 2


def test_a_crash_gets_a_page_or_json_with_no_details(monkeypatch):
    def crash(code):
        raise RuntimeError("a private detail")

    monkeypatch.setattr(lookups, "find_deal", crash)
    client = Client(raise_request_exception=False)
    page, answer = client.get("/deal/x"), client.get("/api/deals/x/leaderboard")
    assert (page.status_code, answer.status_code) == (500, 500)
    assert "Your moves are saved" in page.text
    assert answer.json()["code"] == "unavailable"
    assert "private detail" not in page.text + answer.text
