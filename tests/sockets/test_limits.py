import asyncio

from tests.support.bot import close_code


async def test_a_flood_is_slowed_down_and_then_play_goes_on(site, new_bot):
    bot = new_bot(site)
    tab = await bot.sit("penta")
    ids = [await tab.send("sync") for _ in range(3000)]
    codes = [(await tab.answer_to(sent)).get("code") for sent in ids]
    assert set(codes[:1000]) == {None}
    assert set(codes[1000:]) - {None} == {"rate_limited"}

    assert (await (await new_bot(site).sit("penta")).ask("d"))["version"] == 1
    await asyncio.sleep(0.1)
    assert (await tab.ask("d"))["version"] == 1


async def test_a_player_has_32_sockets_and_gets_one_back_by_closing_one(site, new_bot):
    bot = new_bot(site)
    game = (await bot.start("penta"))["game"]
    tabs = [await bot.open(game) for _ in range(32)]
    refused = await bot.open(game)
    assert (refused.received[0]["code"], await close_code(refused)) == ("rate_limited", 4429)
    await tabs.pop().socket.close()
    await tabs[0].play("d")
    assert (await bot.open(game)).state["version"] == 1


async def test_a_session_that_ends_unannounced_loses_its_sockets_too(local_site, new_bot):
    tab = await new_bot(local_site).sit("penta")
    local_site.data.query("DELETE FROM django_session")
    assert await close_code(tab) == 4401
