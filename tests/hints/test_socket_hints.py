"""The socket's `hint` command."""

import asyncio

import pytest
from asgiref.sync import sync_to_async

from games.common.context import Config
from games.operations.verification import verify_all


@pytest.mark.parametrize("variant", ["sixty-thieves", "penta"])
async def test_following_hints_wins_a_winnable_deal(site, new_bot, variant):
    tab = await new_bot(site).sit(variant, winnable=True)
    while tab.state["status"] == "playing":
        answer = await tab.ask("hint")
        assert answer["hint"]["verdict"] == "winnable"
        assert answer["hint"]["move"] in answer["legal"]
        await tab.play([answer["hint"]["move"]])
        await asyncio.sleep(0.002)
    assert (tab.state["status"], tab.state["clean"]) == ("won", False)
    assert (await tab.ask("hint"))["code"] == "finished"


async def test_a_hint_is_logged_once_and_only_the_asker_hears_it(site, new_bot):
    bot = new_bot(site)
    tab = await bot.sit("penta", winnable=True)
    other = await bot.open(tab.state["game"])
    first = await tab.ask(" Hint ", id="h")
    assert (first["version"], first["moves"], first["clean"]) == (1, 0, False)
    assert first["moved_at"] is None
    assert await tab.ask("hint", id="h", version=0) == first
    assert "hint" not in await other.reach(1)
    assert (await tab.ask("hint", version=0))["code"] == "stale"
    assert (await tab.play("d"))["seconds"] == 0
    assert (await tab.play("hint undo"))["moves"] == 0


async def test_a_hint_counts_as_a_look_and_its_log_can_be_verified(local_site, new_bot):
    bot = new_bot(local_site)
    state = await (await bot.sit("penta", winnable=True)).play("hint d hint undo")
    looks = (await bot.get("/account/export")).json()["looks"]
    assert [look["deal"] for look in looks] == [state["deal"]]
    assert await sync_to_async(lambda: list(verify_all()))() == [(state["game"], [])]


async def test_the_id_of_a_move_buys_no_hint(local_site, new_bot):
    tab = await new_bot(local_site).sit("penta", winnable=True)
    await tab.ask("d", id="taken")
    for version in (0, 1):
        answer = await tab.ask("hint", id="taken", version=version)
        assert ("hint" in answer, answer["clean"], answer["version"]) == (False, True, 1)


async def test_no_hint_on_an_open_daily_or_for_a_spectator(local_site, new_bot):
    owner, spectator = new_bot(local_site), new_bot(local_site)
    for _ in range(2):
        daily = await owner.sit("penta-fives", daily=True)
        assert (await daily.ask("hint"))["code"] == "forbidden"
        await daily.play("d resign")
    game = (await owner.start("penta"))["game"]
    await owner.post(f"/api/games/{game}/watchable", {"watchable": True})
    await spectator.post(f"/api/games/{game}/look", {})
    assert (await (await spectator.open(game)).ask("hint"))["code"] == "forbidden"


@pytest.mark.parametrize("config", [Config(hint_wait=0.2)])
async def test_with_no_worker_a_hint_is_unavailable_and_the_run_stays_clean(
    local_site, new_bot, settings
):
    settings.TASKS = settings.QUEUED_TASKS
    bot = new_bot(local_site)
    tab = await bot.sit("penta")
    assert (await tab.ask("hint"))["code"] == "unavailable"
    refused = await bot.post(f"/api/games/{tab.state['game']}/advice", {"version": 0})
    assert refused.status_code == 503
    state = (await bot.get(f"/api/games/{tab.state['game']}")).json()
    assert (state["version"], state["clean"]) == (0, True)
