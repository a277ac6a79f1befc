"""A tab that is closing must not disturb the others."""

import asyncio


async def test_play_goes_on_while_other_tabs_come_and_go(site, new_bot):
    bot = new_bot(site)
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
