"""Workers as processes: their start, their death, and those who wait for them."""

import asyncio
import os
import signal
from pathlib import Path

import pytest

from games.engine.variants import VARIANTS
from tests.hints.blunder import NUMBER, WIN
from tests.support import racing
from tests.support.processes.server import NO_WORKER, Server, Worker
from tests.support.processes.stores import Postgres
from tests.support.waiting import until


def children(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def has_loaded_numba(pid):
    return "llvmlite" in Path(f"/proc/{pid}/maps").read_text()


def jobs(server):
    table = "django_tasks_database_dbtaskresult"
    return server.data.query(f"SELECT status, json_array_length(worker_ids) FROM {table}")


async def soon(condition):
    await until(lambda: asyncio.to_thread(condition))


async def test_the_pool_is_filled_and_refilled_by_a_low_priority_process_of_its_own(new_bot):
    with Server({"SOLITAIRE_POOL_SIZE": "2"}) as server:
        bot = new_bot(server)

        wanted = [2 * variant.prefills_pool for variant in VARIANTS.values()]

        async def is_full():
            pools = [(await bot.get(f"/api/pool/{variant}")).json() for variant in VARIANTS]
            return [pool["ready"] for pool in pools] == wanted

        await until(is_full)
        deals = {(await bot.start("sixty-thieves", winnable=True))["deal"] for _ in range(3)}
        assert len(deals) == 3
        assert (await (await bot.sit("penta")).ask("hint"))["type"] == "state"
        await until(is_full)
        (worker,) = children(server.pid)
        assert os.getpriority(os.PRIO_PROCESS, worker) > os.getpriority(os.PRIO_PROCESS, server.pid)
        assert (has_loaded_numba(worker), has_loaded_numba(server.pid)) == (True, False)
    assert not is_alive(worker)


async def test_a_worker_killed_in_a_search_costs_one_retry(new_bot):
    with Server() as server:
        await soon(lambda: "The solver is ready" in server.log)
        bot, (worker,) = new_bot(server), children(server.pid)
        for _ in range(30):  # Until a search is long enough to be caught.
            tab = await bot.sit("sixty-thieves")
            asked = asyncio.create_task(tab.ask("hint"))
            await soon(lambda asked=asked: asked.done() or ("RUNNING", 1) in jobs(server))
            os.kill(worker, signal.SIGSTOP)
            await asyncio.sleep(0.5)
            if not asked.done():
                break
            os.kill(worker, signal.SIGCONT)
        os.kill(worker, signal.SIGKILL)
        assert (await asked)["hint"]["move"] in tab.state["legal"]
        await soon(lambda: ("SUCCESSFUL", 2) in jobs(server))


async def test_a_killed_server_leaves_no_worker_behind():
    with Server() as server:
        await soon(lambda: children(server.pid))
        (worker,) = children(server.pid)
        server.kill()
        await soon(lambda: not is_alive(worker))


@pytest.fixture(params=["sqlite", "postgres"])
def env(request, stores):
    return stores(request)


async def test_games_dailies_and_races_wait_for_a_first_worker(env, new_bot):
    with Server(env | NO_WORKER) as server:
        # More than PostgreSQL has connections for, and then two racers.
        *crowd, host, guest = [new_bot(server) for _ in range(16)]
        asked = [bot.start("penta-fives", daily=True) for bot in crowd[2:]]
        asked += [bot.start("penta-fives", winnable=True) for bot in crowd[:2]]
        waiting = asyncio.gather(*asked)
        code = (await racing.act(host, "", variant="penta-fives"))["code"]
        await racing.act(guest, f"/{code}/join")
        promised = (await racing.act(host, f"/{code}/start"))["starts_at"]
        socket = await host.connect(f"/ws/races/{code}")
        assert (await racing.until(socket, lambda race: race["dealing"]))["status"] == "waiting"
        assert (await host.get("/daily")).status_code == 200
        assert not waiting.done()

        with Worker(env | {"SOLITAIRE_DATA_DIR": str(server.data_dir)}):
            states = await waiting
            race = await racing.until(socket, lambda race: race["status"] == "running")
        states.append((await host.get(f"/api/games/{race['game']}")).json())
        assert all(state["winnable"] for state in states)
        assert len({state["deal"] for state in states}) == 4
        assert (race["dealing"], race["starts_at"] > promised) == (False, True)


async def test_a_stopping_server_answers_those_who_wait(new_bot):
    with Server(NO_WORKER) as server:
        body = {"variant": "penta", "winnable": True}
        waiting = asyncio.create_task(new_bot(server).post("/api/games", body))
        await soon(lambda: jobs(server))
        server.send_signal(signal.SIGTERM)
        assert (await waiting).json()["code"] == "unavailable"
        assert server.wait() == 0


async def test_a_worker_outlives_a_restart_of_the_database(new_bot):
    with Postgres() as postgres, Server({"DATABASE_URL": postgres.url}) as server:
        await new_bot(server).start("penta-fives", winnable=True)
        workers = children(server.pid)
        postgres.stop()
        await soon(lambda: "The solver cannot reach its jobs" in server.log)
        postgres.start()
        bot, body = new_bot(server), {"variant": "penta-fives", "winnable": True}

        async def is_dealt():
            return (await bot.post("/api/games", body)).status_code == 200

        await until(is_dealt)
        assert children(server.pid) == workers


async def test_moves_go_on_while_a_hint_waits_and_it_is_answered_once_a_worker_comes(new_bot):
    with Server(NO_WORKER) as server:
        tab = await new_bot(server).sit("penta", number=NUMBER)
        await tab.play(WIN[:-21])
        overtaken = await tab.send("hint")
        assert (await tab.play(WIN[-21:-20]))["clean"] is True
        assert (await tab.answer_to(overtaken))["code"] == "stale"

        waiting = [await tab.send("hint") for _ in range(5)]
        assert (await tab.answer_to(waiting.pop()))["code"] == "rate_limited"
        with Worker({"SOLITAIRE_DATA_DIR": str(server.data_dir)}):
            answers = [await tab.receive() for _ in waiting]
        assert {answer["reply_to"] for answer in answers} == set(waiting)
        outcomes = [answer.get("code") or answer["hint"]["verdict"] for answer in answers]
        assert sorted(outcomes) == ["stale"] * 3 + ["winnable"]
