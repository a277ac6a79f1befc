import asyncio
import json

import pytest
from websockets import InvalidStatus

from games.common.context import Config
from tests.fair_play.scene import with_other_secrets

NO_SWEEP = Config(sweep=3600)


async def message(socket):
    async with asyncio.timeout(30):
        return {
            key: value for key, value in json.loads(await socket.recv()).items() if key != "now"
        }


async def unread(socket):
    return (await message(socket))["unread"]


async def player(site, new_bot):
    bot = new_bot(site)
    state = await bot.start("sixty-thieves")
    bot.ended = await bot.play(state["game"], "d resign")
    bot.code = (await bot.get("/account/export")).json()["profile"]["code"]
    return bot


@pytest.mark.parametrize("config", [NO_SWEEP])
async def test_the_count_follows_the_inbox_without_a_sweep(local_site, new_bot):
    ada, bob = [await player(local_site, new_bot) for _ in range(2)]
    socket = await ada.connect("/ws/inbox")
    assert await unread(socket) == 0
    await bob.post(f"/api/players/{ada.code}/follow", {"follow": True})
    assert await unread(socket) == 1
    await ada.post("/api/inbox/read", {})
    assert await unread(socket) == 0


async def test_an_answer_that_ends_on_a_socket_reaches_its_challenger(site, new_bot):
    ada, bob = [await player(site, new_bot) for _ in range(2)]
    socket = await ada.connect("/ws/inbox")
    assert await unread(socket) == 0
    tab = await bob.sit(deal=ada.ended["deal"], beat=ada.ended["game"])
    await tab.play("d d resign")
    assert [item["kind"] for item in (await ada.get("/api/inbox")).json()["items"]] == ["answer"]
    assert await unread(socket) == 1


async def test_it_tells_a_count_to_its_own_player_and_nothing_else(local_site, new_bot):
    ada, bob = [await player(local_site, new_bot) for _ in range(2)]
    await bob.post(f"/api/players/{ada.code}/challenge", {"game": bob.ended["game"]})

    async def heard():
        bots = (ada, bob, new_bot(local_site))
        return [await message(await bot.connect("/ws/inbox")) for bot in bots]

    before = await heard()
    assert before[:2] == [{"type": "inbox", "unread": 1}, {"type": "inbox", "unread": 0}]
    assert (before[2]["type"], before[2]["code"]) == ("error", "forbidden")
    for pk, *deal in local_site.data.query("SELECT id, variant, seed, cards FROM games_deal"):
        change = "UPDATE games_deal SET seed = ?, cards = ? WHERE id = ?"
        local_site.data.query(change, *with_other_secrets(*deal), pk)
    assert await heard() == before
    with pytest.raises(InvalidStatus):
        await bob.connect(f"/ws/inbox/{ada.code}")
