import asyncio
import signal
from contextlib import suppress

import msgpack
from redis import Redis

from tests.support.processes.server import NO_SWEEP, ControlledServer, Server
from tests.support.processes.stores import shared_stores
from tests.support.racing import FIRST_POINT, race_server, start
from tests.support.racing import until as message_where
from tests.support.waiting import until


async def test_play_goes_on_without_redis_and_pushes_resume(postgres, own_redis, new_bot):
    env = shared_stores(postgres, own_redis)
    with Server(env) as first, ControlledServer(env, sweep=NO_SWEEP) as second:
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
        assert (await bot.get("/healthz")).json() == {
            "database": "ok",
            "redis": "ok",
            "solver": "ok",
        }


async def test_no_move_is_confirmed_without_the_database(own_postgres, new_bot):
    with Server({"DATABASE_URL": own_postgres.url}) as server:
        bot = new_bot(server)
        tab = await bot.sit("penta")
        await tab.play("d")

        own_postgres.stop()
        answer, health, page, picture, state = await asyncio.gather(
            tab.ask("d", id="second"),
            bot.get("/healthz"),
            bot.get("/"),
            bot.get(f"/deal/{tab.state['deal']}/preview.png"),
            bot.get(f"/api/games/{tab.state['game']}"),
        )
        assert answer["code"] == state.json()["code"] == "unavailable"
        assert health.status_code == page.status_code == state.status_code == 503
        assert (picture.status_code, picture.headers.get("cache-control")) == (503, None)

        async def is_accepted():
            return (await tab.ask("d", id="second", version=1))["type"] == "state"

        own_postgres.start()
        await until(is_accepted)
        assert (tab.state["version"], tab.state["moves"]) == (2, 2)


async def test_no_move_is_confirmed_while_the_database_hangs(own_postgres, new_bot):
    with Server({"DATABASE_URL": own_postgres.url}) as server:
        bot = new_bot(server)
        tab = await bot.sit("penta")
        await tab.play("d")
        with own_postgres.frozen():
            answer, health = await asyncio.gather(tab.ask("d", id="second"), bot.get("/healthz"))
            assert (answer["code"], health.status_code) == ("unavailable", 503)

        async def is_accepted():
            return (await tab.ask("d", id="second", version=1))["type"] == "state"

        await until(is_accepted)
        assert (await bot.get(f"/api/games/{tab.state['game']}")).json()["version"] == 2


async def test_race_and_deal_sockets_resume_after_redis_dies_or_hangs(postgres, own_redis, new_bot):
    env = shared_stores(postgres, own_redis)
    with race_server(env, sweep=NO_SWEEP) as near, race_server(env, sweep=NO_SWEEP) as far:
        racers, listener = [new_bot(near), new_bot(near)], new_bot(far)
        code, games = await start(racers, minutes=120)
        racer = await racers[0].open(games[0])
        await racer.play(FIRST_POINT)
        deal = (await racers[1].start("penta"))["deal"]
        race_socket = await listener.connect(f"/ws/races/{code}")
        deal_socket = await listener.connect(f"/ws/deals/{deal}")
        for socket in (race_socket, deal_socket):
            await socket.recv()
        results = 0

        async def is_told(socket, is_wanted):
            with suppress(TimeoutError):
                return await asyncio.wait_for(message_where(socket, is_wanted), 1.5)

        async def is_score_pushed():
            score = (await racer.play("undo" if racer.state["score"] else "redo"))["score"]
            return await is_told(race_socket, lambda race: race["players"][0]["score"] == score)

        async def is_result_pushed():
            nonlocal results
            await racers[1].play((await racers[1].start(deal=deal))["game"], "d resign")
            results += 1
            return await is_told(deal_socket, lambda message: message["games"] == results)

        async def both_are_pushed():
            await asyncio.gather(until(is_score_pushed), until(is_result_pushed))

        async def both_are_silent():
            """Shows that the pushes came through Redis. One may still have been on its way."""
            return not any(await asyncio.gather(is_score_pushed(), is_result_pushed()))

        await both_are_pushed()
        own_redis.kill()
        await until(both_are_silent)
        own_redis.start()
        await both_are_pushed()

        own_redis.send_signal(signal.SIGSTOP)
        try:
            await until(both_are_silent)
        finally:
            own_redis.send_signal(signal.SIGCONT)
        await both_are_pushed()


async def test_a_strange_message_in_redis_does_not_stop_the_pushes(postgres, own_redis, new_bot):
    env = shared_stores(postgres, own_redis)
    with ControlledServer(env, sweep=NO_SWEEP) as server, Redis.from_url(own_redis.url) as client:

        async def is_heard(message):
            return client.publish("asgi__group__servers", message) == 1

        bot = new_bot(server)
        tab = await bot.sit("penta")
        await until(lambda: is_heard(b"not a message"))
        game = tab.state["game"]
        await tab.play("d")
        notice = {"from": "elsewhere", "versions": {}, "topics": [f"game:{game}"]}
        assert await is_heard(msgpack.packb(notice))
        assert (await tab.receive())["version"] == 1
