"""While anyone on earth can still play a daily on its day, nobody can copy a better game."""

import pytest
from django.test import Client

from games.models import Finding
from tests.support.clock import utc
from tests.support.racing import FIRST_POINT
from tests.support.visitors import play

pytestmark = pytest.mark.usefixtures("full_pool")


@pytest.fixture(autouse=True)
def christmas(clock):
    clock.set("2026-12-25T12:00")


def test_the_solver_says_nothing_until_the_day_has_ended_everywhere(client, post, clock):
    ended, others = play(client, "d resign", daily=True), play(Client(), "d resign", daily=True)
    again = play(client, "d", daily=True)

    def answers():
        asked = [post(f"/api/games/{game.code}/review") for game in (ended, others, again)]
        advice = f"/api/games/{again.code}/advice"
        return asked + [post(advice, version=1, ask=kind) for kind in ("hint", "verdict")]

    def opens_at():
        return client.get(f"/api/games/{ended.code}").json()["solver_opens_at"]

    for now, wait in [("2026-12-25T12:00", "24 hours"), ("2026-12-26T11:59:59", "1 minute")]:
        clock.set(now)
        message = f"Others are still playing this daily. The solver opens in {wait}"
        assert [each.json() for each in answers()] == [
            {"code": "forbidden", "message": message}
        ] * 5
        assert opens_at() == utc("2026-12-26T12:00").timestamp()
    assert not Finding.objects.filter(player__isnull=False).exists()

    clock.set("2026-12-26T12:00")
    assert ([each.status_code for each in answers()], opens_at()) == ([200] * 5, None)


def test_a_better_game_stays_hidden_until_then(client, post, clock):
    leader = play(Client(), [*FIRST_POINT, "resign"], daily=True)
    shorter, worse = (play(Client(), line, daily=True) for line in ("d resign", "d d d resign"))
    play(client, "d d resign", daily=True)

    def statuses(game):
        paths = ("/api/games/{}", "/api/games/{}/replay", "/game/{}/record.txt")
        found = {client.get(path.format(game.code)).status_code for path in paths}
        return found | {post(f"/api/games/{game.code}/look").status_code}

    assert [statuses(game) for game in (leader, shorter, worse)] == [{403}, {403}, {200}]
    page = client.get(f"/game/{leader.code}/replay").text
    assert ("This replay opens in 24 hours" in page, "piles" in page) == (True, False)
    clock.set("2026-12-26T12:00")
    assert statuses(leader) == {200}


def test_ones_own_replay_and_record_hold_only_the_cards_that_one_drew(client):
    game = play(client, "d resign", daily=True)
    drawn = game.deal.opening().stock[0]
    assert client.get(f"/api/games/{game.code}/replay").json()["drawn"] == [drawn]
    assert f"Drawn: {drawn}\n" in client.get(f"/game/{game.code}/record.txt").text
