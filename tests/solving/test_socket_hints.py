"""The `hint` command, on real servers with real workers."""

import asyncio

import pytest

from tests.solving.blunder import NUMBER, WIN
from tests.support.server import Server, Worker, patched_solitaire

IMPATIENT = patched_solitaire("from games.services.solving import advice; advice.WAIT_SECONDS = 1")


@pytest.mark.parametrize("variant", ["sixty-thieves", "penta"])
async def test_following_hints_wins_a_winnable_deal(each_server, new_bot, variant):
    tab = await new_bot(each_server).sit(variant, winnable=True)
    while tab.state["status"] == "playing":
        answer = await tab.ask("hint")
        assert answer["hint"]["verdict"] == "winnable"
        assert answer["hint"]["move"] in answer["legal"]
        await tab.play([answer["hint"]["move"]])
        await asyncio.sleep(0.002)
    assert (tab.state["status"], tab.state["clean"]) == ("won", False)
    assert (await tab.ask("hint"))["code"] == "finished"


async def test_a_hint_is_logged_once_and_only_the_asker_hears_it(each_server, new_bot):
    bot = new_bot(each_server)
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
    assert "Mismatches: 0" in each_server.manage("verify_games")


async def test_the_id_of_a_move_buys_no_hint(server, new_bot):
    tab = await new_bot(server).sit("penta", winnable=True)
    await tab.ask("d", id="taken")
    for version in (0, 1):
        answer = await tab.ask("hint", id="taken", version=version)
        assert ("hint" in answer, answer["clean"], answer["version"]) == (False, True, 1)


async def test_no_hint_on_a_first_daily_or_for_a_spectator(server, new_bot):
    owner, spectator = new_bot(server), new_bot(server)
    assert (await (await owner.sit("penta-fives", daily=True)).ask("hint"))["code"] == "forbidden"
    game = (await owner.start("penta"))["game"]
    await owner.post(f"/api/games/{game}/watchable", {"watchable": True})
    await spectator.post(f"/api/games/{game}/look", {})
    assert (await (await spectator.open(game)).ask("hint"))["code"] == "forbidden"


async def test_moves_go_on_while_a_hint_waits_and_it_is_answered_once_a_worker_comes(new_bot):
    with Server({"SOLITAIRE_WORKERS": "0"}) as server:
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


async def test_with_no_worker_a_hint_is_unavailable_and_the_run_stays_clean(new_bot):
    with Server({"SOLITAIRE_WORKERS": "0"}, IMPATIENT) as server:
        bot = new_bot(server)
        tab = await bot.sit("penta")
        assert (await tab.ask("hint"))["code"] == "unavailable"
        refused = await bot.post(f"/api/games/{tab.state['game']}/advice", {"version": 0})
        assert refused.status_code == 503
        state = (await bot.get(f"/api/games/{tab.state['game']}")).json()
        assert (state["version"], state["clean"]) == (0, True)
