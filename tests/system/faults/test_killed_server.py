import asyncio
from contextlib import suppress

import pytest
from websockets import ConnectionClosed

from tests.support.lines import winning_line
from tests.support.processes.server import Server

NUMBER, LINE = winning_line("sixty-thieves")


@pytest.fixture(params=["sqlite", "postgres"])
def doomed(request):
    env = request.getfixturevalue("cluster_env") if request.param == "postgres" else {}
    with Server(env) as running:
        yield running


async def play_from(tab, version):
    for n in range(version, len(LINE)):
        answer = await tab.ask(LINE[n], id=f"move-{n}", version=n)
        assert answer["version"] == n + 1


async def play_until_cut_off(tab):
    with suppress(ConnectionClosed):
        await play_from(tab, 0)


async def test_kill_9_loses_no_answered_move_and_a_resend_doubles_none(doomed, new_bot):
    bots = [new_bot(doomed) for _ in range(8)]
    tabs = [await bot.sit("sixty-thieves", number=NUMBER) for bot in bots]
    watcher = await bots[0].open(tabs[0].state["game"])

    playing = asyncio.gather(*map(play_until_cut_off, tabs))
    await watcher.reach(60)
    doomed.kill()
    await playing
    doomed.start()

    async def resume(bot, before):
        tab = await bot.open(before["game"])
        assert before["version"] <= tab.state["version"] <= before["version"] + 1 < len(LINE)
        await play_from(tab, before["version"])  # Starts by resending the unanswered move.
        assert (tab.state["status"], tab.state["moves"]) == ("won", len(LINE))

    await asyncio.gather(*(resume(bot, tab.state) for bot, tab in zip(bots, tabs, strict=True)))
