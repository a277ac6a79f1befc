"""Requests that wait for a worker, with the real queue and no worker."""

import asyncio
import threading

import pytest

from games.workers import polling
from tests.support.waiting import until

WINNABLE = {"variant": "forty-thieves", "winnable": True}


@pytest.fixture
def site(local_site, settings):
    settings.TASKS = settings.QUEUED_TASKS
    local_site.data.query("DELETE FROM games_pooleddeal")
    return local_site


async def waiting_for_deals(site, bots):
    before = site.runtime.context.waiting["deal"]
    asked = [asyncio.create_task(bot.post("/api/games", WINNABLE)) for bot in bots]
    await until(lambda: site.runtime.context.waiting["deal"] == before + len(bots))
    return asked


async def test_a_waiting_request_holds_no_thread_and_keeps_its_cookie(site, new_bot):
    bots, threads = [new_bot(site) for _ in range(20)], threading.active_count()
    asked = await waiting_for_deals(site, bots)
    await until(lambda: threading.active_count() < threads + 10)
    site.data.fill_pool("forty-thieves", 20)
    for bot, answer in zip(bots, await asyncio.gather(*asked), strict=True):
        assert (answer.status_code, answer.json()["winnable"]) == (200, True)
        assert int(answer.headers["Content-Length"]) == len(answer.content)
        assert (await bot.get(f"/api/games/{answer.json()['game']}")).status_code == 200


async def test_one_player_waits_for_two_deals_at_most_and_crowds_nobody_out(site, new_bot):
    greedy = new_bot(site)
    await greedy.start("penta")
    asked = await waiting_for_deals(site, [greedy] * 2)
    assert (await greedy.post("/api/games", WINNABLE)).status_code == 429
    asked += await waiting_for_deals(site, [new_bot(site)])
    site.data.fill_pool("forty-thieves", 3)
    assert [each.status_code for each in await asyncio.gather(*asked)] == [200] * 3
    assert not site.runtime.context.waiting


@pytest.mark.parametrize("limit", ["MOST_WAITING", "MOST_FOR_AN_ADDRESS"])
async def test_past_a_limit_a_request_is_refused_at_once(site, new_bot, monkeypatch, limit):
    monkeypatch.setattr(polling, limit, 0)
    answer = await new_bot(site).post("/api/games", WINNABLE)
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")


@pytest.mark.parametrize("way", ["socket", "http"])
async def test_the_search_of_someone_who_leaves_is_dropped(site, new_bot, way):
    bot = new_bot(site)
    tab = await bot.sit("penta")
    path = f"/api/games/{tab.state['game']}/advice"
    asked = asyncio.create_task(
        tab.send("hint") if way == "socket" else bot.post(path, {"version": 0})
    )
    await until(lambda: site.runtime.context.waiting["hint"])
    assert site.data.query("SELECT id FROM games_finding")
    asked.cancel()
    await tab.socket.close()
    await until(lambda: not site.data.query("SELECT id FROM games_finding"))
    assert site.data.query("SELECT id FROM django_tasks_database_dbtaskresult") == []
    assert (await bot.get(f"/api/games/{tab.state['game']}")).json()["clean"] is True
