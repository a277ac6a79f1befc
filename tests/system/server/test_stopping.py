import asyncio
import os
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.processes.server import ControlledServer
from tests.support.waiting import until


def stopping_within(seconds):
    return ControlledServer(stop_requests=seconds, stop_sockets=seconds, stop_threads=seconds)


async def held_page(server, bot):
    server.hold("page")
    page = asyncio.create_task(bot.get("/held"))
    await until(lambda: server.is_holding("page"))
    return page


async def test_running_requests_and_commands_are_finished(new_bot):
    with stopping_within(100) as server:
        bot = new_bot(server)
        moving, idle = await bot.sit("penta"), await new_bot(server).sit("penta")
        server.hold("commit")
        command = await moving.send("d")
        await until(lambda: server.is_holding("commit"))
        page = await held_page(server, bot)

        os.kill(server.pid, signal.SIGTERM)
        await until(lambda: not server.is_ready())
        server.release("page")
        assert len((await page).content) == 5_000_000
        await idle.socket.wait_closed()
        server.release("commit")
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
    with stopping_within(seconds) as server:
        page = await held_page(server, new_bot(server))
        for _ in range(signals):
            os.kill(server.pid, signal.SIGINT)
            await until(lambda: not server.is_ready())
        assert await asyncio.to_thread(server.wait) == 0
        assert f"Stopped at once: {reason}" in server.log
        assert isinstance((await asyncio.gather(page, return_exceptions=True))[0], Exception)
