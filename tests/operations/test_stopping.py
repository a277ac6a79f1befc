import asyncio
import os
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from tests.operations.tools import until
from tests.support.server import Server, patched_solitaire

# /held and every commit wait for a file that the test makes.
HOLD = """
import pathlib, time
from django.http import HttpResponse
from django.urls import path
from games.services import move_log
from solitaire_site import graceful, urls

def hold(name, then):
    def held(*arguments):
        pathlib.Path(f"{name}.reached").touch()
        while not pathlib.Path(f"{name}.released").exists():
            time.sleep(0.02)
        return then(*arguments)
    return held

urls.urlpatterns.append(path("held", hold("page", lambda _: HttpResponse(os.urandom(5_000_000)))))
move_log.append = hold("commit", move_log.append)
graceful.REQUEST_SECONDS = graceful.SOCKET_SECONDS = graceful.EXIT_SECONDS = %s
"""


async def held_page(server, bot):
    page = asyncio.create_task(bot.get("/held"))
    await until((server.folder / "page.reached").exists)
    return page


async def test_work_in_hand_is_finished(new_bot):
    with Server(program=patched_solitaire(HOLD % 100)) as server:
        bot = new_bot(server)
        moving, idle = await bot.sit("penta"), await new_bot(server).sit("penta")
        command = await moving.send("d")
        await until((server.folder / "commit.reached").exists)
        page = await held_page(server, bot)

        os.kill(server.pid, signal.SIGTERM)
        await until(lambda: not server.is_ready())
        (server.folder / "page.released").touch()
        assert len((await page).content) == 5_000_000
        await idle.socket.wait_closed()
        (server.folder / "commit.released").touch()
        assert (await moving.answer_to(command))["version"] == 1
        with pytest.raises(ConnectionClosed):
            await moving.receive()

        assert (moving.socket.close_code, idle.socket.close_code) == (4503, 4503)
        assert await asyncio.to_thread(server.wait) == 0
        assert "Stopping on SIGTERM" in server.log
        assert server.log.endswith("Stopped\n")
        assert "WARNING" not in server.log


@pytest.mark.parametrize(
    ("seconds", "signals", "reason"),
    [(0.5, 1, "time is up"), (100, 2, "a second signal")],
    ids=["bounded", "twice"],
)
async def test_a_request_that_never_ends_cannot_keep_it_running(new_bot, seconds, signals, reason):
    with Server(program=patched_solitaire(HOLD % seconds)) as server:
        page = await held_page(server, new_bot(server))
        for _ in range(signals):
            os.kill(server.pid, signal.SIGINT)
            await until(lambda: not server.is_ready())
        assert await asyncio.to_thread(server.wait) == 0
        assert f"Stopped at once: {reason}" in server.log
        assert isinstance((await asyncio.gather(page, return_exceptions=True))[0], Exception)
