import pytest
from django.test import Client

from games.records import lookups
from tests.support.stored import begin

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/nothing", "nothing at this address"),
        ("//other.example/.", "nothing at this address"),
        ("/deal/abcdefghjkmn", "no such deal"),
        ("/game/%00", "no such game"),
        ("/play/klondike", "Choose one of"),
        ("/play/penta/0", "starts at 1"),
    ],
)
def test_a_wrong_address_gets_a_page_that_says_why(client, path, words):
    response = client.get(f"http://testserver{path}")
    assert (response.status_code, response["Content-Type"][:9]) == (404, "text/html")
    assert words in response.text


@pytest.mark.parametrize("ending", ["/", ".", ").", "!"])
def test_punctuation_stuck_to_a_link_is_dropped(client, ending):
    link = begin().deal.get_absolute_url()
    assert client.get(f"{link}{ending}?clean=1").url == f"{link}?clean=1"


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
