"""Replaying a very long log is slow, so one address may ask for it only so often."""

from dataclasses import replace

import pytest
from django.core.cache import cache

from games.races import progress
from games.records import replay_limit
from tests.support.stored import log_actions, new_player, running_race
from tests.support.visitors import play

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def one_read_of_more_than_four_events(monkeypatch, clock):
    clock.set("2026-12-25T12:30")  # Counts start afresh on the hour.
    monkeypatch.setattr(replay_limit, "LONG_GAME_EVENTS", 4)
    monkeypatch.setattr(
        replay_limit, "LONG_GAME_READS", replace(replay_limit.LONG_GAME_READS, most=1)
    )


@pytest.mark.parametrize(("actions", "second"), [("d d d resign", 200), ("d d d d resign", 429)])
def test_every_way_to_a_replay_is_counted(client, actions, second):
    game = play(client, actions)
    reads = ["/api/games/{}", "/api/games/{}/replay", "/game/{}/replay", "/game/{}/record.txt"]
    reads.append("/game/{}")
    writes = {
        "/api/games/{}/look": {},
        "/api/games/{}/watchable": {"watchable": True},
        "/api/games": {"deal": game.deal.code, "beat": game.code},
    }
    for path, body in (dict.fromkeys(reads) | writes).items():
        cache.clear()
        send = client.get if body is None else client.post
        answers = [
            send(path.format(game.code), body, content_type="application/json", REMOTE_ADDR=address)
            for address in ("192.0.2.1", "192.0.2.1", "192.0.2.2")
        ]
        assert [answer.status_code for answer in answers] == [200, second, 200], path


def test_so_is_the_chart_of_a_race(client):
    race = running_race(new_player(), new_player())
    for game, actions in zip(race.games.all(), ("d d d d resign", "resign"), strict=True):
        log_actions(game, actions)
    progress.advance(race)
    assert [client.get(f"/api/races/{race.code}/chart").status_code for _ in "12"] == [200, 429]
