"""One visitor's trouble stays theirs."""

import asyncio
import resource
import signal
import sys
from contextlib import suppress

import psycopg
import pytest
from redis import Redis
from websockets import InvalidHandshake

from tests.support.processes.server import NO_WORKER, SOLITAIRE, ControlledServer, Server
from tests.support.processes.stores import shared_stores
from tests.support.waiting import until

BLOCKED = "SELECT count(*) FROM pg_locks WHERE NOT granted"


@pytest.fixture
def env(postgres):
    return NO_WORKER | {"DATABASE_URL": postgres.new_database()}


async def test_a_locked_player_holds_up_only_their_own_command(env, new_bot):
    with Server(env) as server, psycopg.connect(env["DATABASE_URL"]) as holder:
        unlucky = await new_bot(server).sit("penta")
        await unlucky.play("d")
        holder.execute("SELECT 1 FROM games_player FOR UPDATE")
        other = await new_bot(server).sit("penta")

        ending = asyncio.create_task(unlucky.ask("resign", id="end"))
        await other.play("d undo " * 5 + "d resign")
        assert not ending.done()
        assert (await ending)["code"] == "unavailable"
        holder.rollback()
        assert (await unlucky.ask("resign", id="end"))["status"] == "resigned"


async def test_the_locks_of_a_hung_server_are_released(env, new_bot):
    env |= {"SECRET_KEY": "k" * 50}
    with (
        Server(env) as hung,
        Server(env) as healthy,
        psycopg.connect(env["DATABASE_URL"]) as holder,
    ):
        bot = new_bot(hung)
        game = (await bot.start("penta"))["game"]
        tab = await new_bot(healthy, bot.cookies).open(game)
        await tab.play("d")
        # The request locks its player, and then waits here to add its game.
        holder.execute("LOCK games_game IN SHARE MODE")
        starting = asyncio.create_task(bot.post("/api/games", {"variant": "penta"}))
        adding = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ "
        await until(lambda: hung.data.query(adding + "'^INSERT INTO .games_game'") == [(1,)])
        hung.send_signal(signal.SIGSTOP)
        try:
            holder.rollback()

            async def has_ended():
                return (await tab.ask("resign", id="end", version=1))["type"] == "state"

            await until(has_ended)
        finally:
            hung.send_signal(signal.SIGCONT)
        assert (await starting).status_code == 503


async def test_visitors_who_leave_in_mid_request_take_no_connection_with_them(env, new_bot):
    """Daphne cancels such a request 10 s later, so the requests must be held for longer."""
    with ControlledServer(env, lock_wait=60, query_wait=60) as server:
        with psycopg.connect(env["DATABASE_URL"]) as holder:
            holder.execute("LOCK games_deal")
            await asyncio.sleep(2)  # The server's own tasks must not wait for it too.
            assert server.data.query(BLOCKED) == [(0,)]
            visits = [asyncio.create_task(new_bot(server).get("/daily")) for _ in range(12)]
            await until(lambda: server.data.query(BLOCKED)[0][0] >= 12)
            for visit in visits:
                visit.cancel()
            await until(lambda: server.log.count("took too long to shut down") >= 12)
        assert (await (await new_bot(server).sit("penta")).ask("d"))["version"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_at_the_limit_on_open_files_new_sockets_are_refused_and_play_goes_on(new_bot):
    env, limited = NO_WORKER | {"SOLITAIRE_RATE_LIMITS": "off"}, ("prlimit", "--nofile=200:600")
    with Server(env, (*limited, *SOLITAIRE)) as server:
        assert resource.prlimit(server.pid, resource.RLIMIT_NOFILE) == (600, 600)
        bot, opened = new_bot(server), 0
        tab = await bot.sit("penta")
        with suppress(InvalidHandshake):
            while opened < 700:
                await bot.connect(f"/ws/deals/{tab.state['deal']}")
                opened += 1
        assert 250 < opened < 350
        assert (await tab.play("d resign"))["status"] == "resigned"
        assert (await new_bot(server).start("penta"))["version"] == 0
        assert "raise the limit of 600 open files" in server.log


async def test_requests_share_their_connections_to_redis(postgres, own_redis, new_bot):
    with Server(shared_stores(postgres, own_redis) | NO_WORKER) as server:
        bot = new_bot(server)
        for _ in range(60):
            await bot.get("/healthz")
        with Redis.from_url(own_redis.url) as client:
            assert client.info("stats")["total_connections_received"] < 10


async def test_a_class_of_forty_who_ask_for_hints_together_are_all_answered(new_bot):
    with Server() as server:
        bots = [new_bot(server) for _ in range(40)]
        games = [(await bot.start("sixty-thieves"))["game"] for bot in bots]
        await until(lambda: "The solver is ready" in server.log)
        asked = (
            bot.post(f"/api/games/{game}/advice", {"version": 0})
            for bot, game in zip(bots, games, strict=True)
        )
        assert [bool(each.json().get("move")) for each in await asyncio.gather(*asked)] == [
            True
        ] * 40
