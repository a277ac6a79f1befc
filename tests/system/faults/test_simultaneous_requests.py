"""The daily deal, the tallies and offline games when requests come at once, on real servers."""

import asyncio

import pytest

from tests.offline.device import GAMES, body
from tests.support.processes.server import Server
from tests.support.processes.stores import shared_stores


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def servers(request):
    """Two ways into one new site: on PostgreSQL, two processes."""
    if request.param == "sqlite":
        with Server() as only:
            yield only, only
    else:
        env = shared_stores(request.getfixturevalue("postgres"), request.getfixturevalue("redis"))
        with Server(env) as one, Server(env) as other:
            yield one, other


async def test_first_requests_at_once_share_one_daily(servers, new_bot):
    bots = [new_bot(server) for server in servers * 4]
    for bot in bots:
        await bot.start("penta", number="1")  # Guests already, so that only the deal is new.
    for variant in ("sixty-thieves", "penta"):
        states = await asyncio.gather(*(bot.start(variant, daily=True) for bot in bots))
        assert len({state["deal"] for state in states}) == 1
        assert len({state["game"] for state in states}) == len(bots)


async def test_games_that_one_player_ends_at_once_all_count(servers, new_bot):
    here = new_bot(servers[0])
    await here.start("penta", number="1")
    bots = here, new_bot(servers[1], here.cookies)
    for finished in range(2, 22, 2):
        tabs = [await bot.sit("penta") for bot in bots]
        await asyncio.gather(*(tab.play("d") for tab in tabs))
        await asyncio.gather(*(tab.play("resign") for tab in tabs))
        board = (await here.get("/api/leaderboards/penta")).json()
        assert [entry["games"] for entry in board["entries"]] == [finished]
        await asyncio.gather(*(tab.socket.close() for tab in tabs))


async def test_uploads_of_one_game_at_once_store_it_once(servers, new_bot):
    here = new_bot(servers[0])
    await here.start("penta", number="1")
    tabs = [new_bot(server, here.cookies) for server in servers * 2]
    logs = ("d", "d t1-f d", "d t1-f d", "d t1-f d")  # One tab is behind.
    for key in (letter * 16 for letter in "abcdefghij"):
        sent = (tab.post(GAMES, body(log, key=key)) for tab, log in zip(tabs, logs, strict=True))
        answers = await asyncio.gather(*sent)
        assert [answer.status_code for answer in answers] == [200] * len(tabs)
        [code] = {answer.json()["game"] for answer in answers}
        stored = (await here.get(f"/api/games/{code}")).json()
        assert (stored["version"], stored["score"]) == (3, 1)
