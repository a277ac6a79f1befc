import asyncio
from contextlib import suppress

import pytest

from tests.support.server import WITHOUT_SWEEP, Server
from tests.support.stores import Postgres, Redis, shared_stores


async def until(attempt):
    async with asyncio.timeout(60):
        while not await attempt():  # noqa: ASYNC110
            await asyncio.sleep(0.2)


@pytest.fixture
def own_redis():
    with Redis() as running:
        yield running


@pytest.fixture
def own_postgres():
    with Postgres() as running:
        yield running


async def test_play_goes_on_without_redis_and_pushes_resume(postgres, own_redis, new_bot):
    env = shared_stores(postgres, own_redis)
    with Server(env) as first, Server(env, WITHOUT_SWEEP) as second:
        bot = new_bot(first)
        sweeping = await bot.sit("penta")
        listening = await new_bot(second, bot.cookies).open(sweeping.state["game"])

        async def is_pushed():
            await sweeping.play("d undo")
            with suppress(TimeoutError):
                return await asyncio.wait_for(listening.reach(sweeping.state["version"]), 0.5)

        await until(is_pushed)
        own_redis.kill()
        state = await listening.play("d d")
        assert (await sweeping.reach(state["version"]))["piles"] == state["piles"]
        assert (await (await new_bot(first).sit("penta")).ask("d"))["version"] == 1
        health = await bot.get("/healthz")
        assert (health.status_code, health.json()["redis"]) == (200, "down")

        own_redis.start()
        await until(is_pushed)
        assert listening.state["piles"] == sweeping.state["piles"]
        assert (await bot.get("/healthz")).json() == {"database": "ok", "redis": "ok"}


async def test_no_move_is_confirmed_without_the_database(own_postgres, new_bot):
    with Server({"DATABASE_URL": own_postgres.url}) as server:
        bot = new_bot(server)
        tab = await bot.sit("penta")
        await tab.play("d")

        own_postgres.stop()
        answer, health, page, state = await asyncio.gather(
            tab.ask("d", id="second"),
            bot.get("/healthz"),
            bot.get("/"),
            bot.get(f"/api/games/{tab.state['game']}"),
        )
        assert answer["code"] == state.json()["code"] == "unavailable"
        assert health.status_code == page.status_code == state.status_code == 503

        async def is_accepted():
            return (await tab.ask("d", id="second", version=1))["type"] == "state"

        own_postgres.start()
        await until(is_accepted)
        assert (tab.state["version"], tab.state["moves"]) == (2, 2)
