import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.models import Deal, Game, Player
from tests.support.stored import begin, log_actions

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("method", ["get", "head"])
def test_fetching_a_page_creates_nothing(client, method):
    game = log_actions(begin(), "d resign")
    deal = game.deal.get_absolute_url()
    pages = ["/", "/play/penta", "/play/sixty-thieves/617", "/rules/penta", "/leaderboards"]
    for path in [*pages, deal, f"{deal}/play", game.get_absolute_url()]:
        assert getattr(client, method)(path, follow=True).status_code == 200, path
    assert [model.objects.count() for model in (Player, Deal, Game, Session)] == [1, 1, 1, 0]


def test_the_home_page_gives_a_bot_its_csrf_token():
    client = Client(enforce_csrf_checks=True)
    headers = {"X-CSRFToken": client.get("/").cookies["csrftoken"].value}
    response = client.post("/api/games", {"variant": "penta"}, "application/json", headers=headers)
    assert response.status_code == 200
