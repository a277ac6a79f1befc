import pytest

from games.operations.verification import verify_all
from tests.support import racing
from tests.support.stored import begin, log_actions


@pytest.mark.django_db
@pytest.mark.parametrize(("line", "seconds"), [("d pause resume d", 20), ("d pause d d", 20)])
def test_the_time_from_a_pause_to_the_next_action_is_not_counted(line, seconds):
    game = log_actions(begin(), line, gap=10)
    assert (game.seconds, game.is_clean) == (seconds, True)
    assert list(verify_all()) == [(game.code, [])]


async def test_only_a_running_clock_can_be_paused(local_site, new_bot):
    tab = await new_bot(local_site).sit("penta")
    assert (await tab.ask("pause"))["code"] == "illegal"
    await tab.play("d")
    assert (await tab.ask("resume"))["code"] == "illegal"
    state = await tab.ask(" Pause ")
    assert (state["paused"], state["moved_at"], state["moves"]) == (True, None, 1)
    assert (await tab.ask("pause"))["code"] == "illegal"
    assert not (await tab.ask("resign"))["paused"]
    assert (await tab.ask("pause"))["code"] == "finished"


async def test_no_pause_where_time_ranks(local_site, new_bot):
    local_site.data.fill_pool("penta", 3)
    bots = [new_bot(local_site) for _ in range(2)]
    _, games = await racing.start(bots)
    daily = await bots[0].sit("penta", daily=True)
    for tab in (await bots[0].open(games[0]), daily):
        await tab.play("d")
        assert (await tab.ask("pause"))["code"] == "forbidden"
    assert (await daily.play("d undo pause"))["paused"]  # It is practice now.


async def test_a_replay_and_a_record_name_no_new_action(local_site, new_bot):
    bot = new_bot(local_site)
    tab = await bot.sit("penta")
    game = (await tab.play("d pause resume d resign"))["game"]
    events = (await bot.get(f"/api/games/{game}/replay")).json()["events"]
    assert [event["do"] for event in events] == "d hint hint d resign".split()
    assert [event.get("clock") for event in events] == [None, "pause", "resume", None, None]
    assert (await bot.get(f"/game/{game}/record.txt")).text.endswith("\n\nd d resign\n")
