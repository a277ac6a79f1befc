"""A tab that is closing must not disturb the others."""

import asyncio
import json

from websockets.frames import Frame, Opcode

CLOSE = Frame(Opcode.CLOSE, b"\x03\xe8").serialize(mask=True)


def command_frame(version, do):
    command = {"id": f"{do}-{version}", "version": version, "do": do}
    return Frame(Opcode.TEXT, json.dumps(command).encode()).serialize(mask=True)


async def test_a_move_sent_while_closing_still_reaches_the_other_tab(server, new_bot):
    bot = new_bot(server)
    watcher = await bot.sit("penta")
    for version in range(10):
        leaver = await bot.open(watcher.state["game"])
        # One packet, so that the socket is already closing when the server answers the sync.
        frames = command_frame(version, "sync") + command_frame(version, "d") + CLOSE
        leaver.socket.transport.write(frames)
        assert (await watcher.receive())["version"] == version + 1


async def test_play_goes_on_while_other_tabs_come_and_go(each_server, new_bot):
    bot = new_bot(each_server)
    tab = await bot.sit("penta")

    async def come_and_go():
        for _ in range(15):
            visitor = await bot.open(tab.state["game"])
            await visitor.socket.close()

    visits = asyncio.gather(*(come_and_go() for _ in range(4)))
    while not visits.done():
        await tab.play("d undo")
    await visits

    late = await bot.open(tab.state["game"])
    assert late.state["version"] == tab.state["version"]
    await tab.play("d")
    assert (await late.receive())["version"] == tab.state["version"]
