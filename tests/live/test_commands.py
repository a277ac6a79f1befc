"""Accepted, resent, stale and illegal commands."""

import asyncio

from tests.support.lines import losing_line


async def stored(bot, tab):
    return (await bot.get(f"/api/games/{tab.state['game']}")).json()


async def test_a_move_is_answered_with_the_committed_state(bot, tab):
    assert tab.state == await stored(bot, tab)
    answer = await tab.ask("t1-f", id="first")
    assert answer == await stored(bot, tab) | {"reply_to": "first"}
    assert (answer["version"], answer["score"], answer["piles"]["f1"]) == (1, 1, ["AS"])


async def test_every_command_gets_exactly_one_message(tab):
    ids = [await tab.send(do) for do in ("d", "d", "t1", "sync", "hint")]
    await tab.ask("sync", id="end")
    assert [message.get("reply_to") for message in tab.received] == [None, *ids, "end"]


async def test_undo_and_redo_raise_the_version(tab):
    opening = tab.state
    moved = await tab.play("t1-f")
    undone, redone = await tab.ask("undo"), await tab.ask("redo")
    assert (undone["version"], undone["moves"], undone["piles"]) == (2, 0, opening["piles"])
    assert (redone["version"], redone["moves"], redone["piles"]) == (3, 1, moved["piles"])


async def test_an_automatic_move_is_undone_with_the_one_before_even_after_a_reload(bot, tab):
    await tab.ask("t12-t11")
    await tab.ask("t1-f", auto=True)
    assert (await stored(bot, tab))["undo"] == ["t12-t11", "t1-f1"]
    assert (await tab.ask("undo"))["moves"] == 0


async def test_a_resent_command_is_applied_once(bot, tab):
    await tab.ask("d", id="once")
    await tab.play("t1-f")
    other = await bot.open(tab.state["game"])

    for sender, version in ((tab, 0), (other, 0), (tab, 2)):
        answer = await sender.ask("d", id="once", version=version)
        assert (answer["type"], answer["version"], answer["stock"]) == ("state", 2, 95)


async def test_a_resent_last_command_is_answered_after_the_game_has_ended(tab):
    await tab.ask("resign", id="last")
    assert (await tab.ask("resign", id="last", version=0))["status"] == "resigned"
    assert (await tab.ask("resign"))["code"] == "finished"


async def test_a_refused_command_changes_nothing_and_frees_its_id(bot, tab):
    await tab.play("d")
    before = await stored(bot, tab)
    for do, version, code in [
        ("d", 0, "stale"),
        ("d", 2, "stale"),
        ("d", 10**30, "stale"),
        ("t2-t3", 1, "illegal"),
        ("t13-t1", 1, "illegal"),
        ("redo", 1, "illegal"),
        ("hint", 0, "stale"),
    ]:
        answer = await tab.ask(do, id="again", version=version)
        assert (answer["type"], answer["code"]) == ("error", code)
    assert await stored(bot, tab) == before
    assert (await tab.ask("d", id="again"))["version"] == 2


async def test_an_illegal_move_says_why(tab):
    message = (await tab.ask("t2-t3"))["message"]
    assert message == "Columns build down by suit: the K♠ takes only a Q♠"


async def test_a_lost_game_takes_only_undo(bot):
    number, line = losing_line()
    tab = await bot.sit("penta", number=number)
    lost = await tab.play(line)
    assert (lost["status"], lost["legal"]) == ("lost", [])
    assert (await tab.ask("t1-t2"))["code"] == "finished"
    assert (await tab.ask("undo"))["status"] == "playing"


async def test_commands_may_be_sent_without_waiting(tab):
    after = None
    for version in range(20):
        after = await tab.send("d", version=version, after=after)
    assert (await tab.answer_to(after))["stock"] == 96 - 20


async def test_a_command_is_stale_when_the_one_it_follows_lost_a_race(bot, tab):
    await (await bot.open(tab.state["game"])).play("t1-f")
    first = await tab.send("d", version=0)
    second = await tab.send("d", version=1, after=first)
    assert [(await tab.answer_to(sent))["code"] for sent in (first, second)] == ["stale", "stale"]


async def test_of_two_commands_on_one_version_one_wins(bot, tab):
    other = await bot.open(tab.state["game"])
    for version in range(10):
        answers = await asyncio.gather(*(each.ask("d", version=version) for each in (tab, other)))
        assert sorted(answer.get("code", "won") for answer in answers) == ["stale", "won"]
    assert (await stored(bot, tab))["version"] == 10


async def test_two_tabs_stay_in_step(bot, tab):
    other = await bot.open(tab.state["game"])
    for mover, watcher, do in [(tab, other, "d"), (other, tab, "t1-f"), (tab, other, "undo")]:
        answer = await mover.ask(do)
        pushed = await watcher.receive()
        assert "reply_to" not in pushed
        assert pushed | {"reply_to": answer["reply_to"]} == answer


async def test_two_requests_at_once_share_one_game(bot):
    await bot.start("penta")
    states = await asyncio.gather(*(bot.start("penta", number="4242") for _ in range(6)))
    assert len({state["game"] for state in states}) == 1
