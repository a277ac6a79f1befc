"""An undo out of a loss: what it costs, and what stands."""

import pytest

from tests.support.lines import losing_line
from tests.support.racing import until

NUMBER, LINE = losing_line()
SCORE = sum("-f" in move for move in LINE)


@pytest.fixture
async def lost(bot):
    tab = await bot.sit("penta", number=NUMBER)
    await tab.play(LINE)
    return tab


async def own_entry(bot, state, query=""):
    board = (await bot.get(f"/api/deals/{state['deal']}/leaderboard{query}")).json()
    return [(each["score"], each["clean"]) for each in board["entries"] if each["mine"]]


async def test_the_state_names_the_commands_that_would_end_a_clean_run(tab):
    assert tab.state["costs"] == {"hint": "clean"}
    assert (await tab.play("t1-f"))["costs"] == {"hint": "clean"}
    assert (await tab.play("d"))["costs"] == {"hint": "clean", "undo": "clean"}
    assert (await tab.play("undo"))["costs"] == {}


async def test_a_look_elsewhere_tells_the_table_what_an_undo_would_cost(site, new_bot, bot, lost):
    assert lost.state["costs"] == {}
    other = await (await new_bot(site).sit("penta", number=NUMBER)).play("d resign")
    await bot.get(f"/game/{other['game']}/replay")
    await until(lost.socket, lambda state: state["costs"] == {"undo": "clean"})
    assert (await bot.get(f"/api/games/{lost.state['game']}")).json()["costs"] == {"undo": "clean"}

    assert not (await lost.play("undo resign"))["clean"]
    assert await own_entry(bot, lost.state, "?clean=1") == [(SCORE, True)]


async def test_socket_hints_in_a_second_game_count_when_the_first_is_reopened(bot, lost):
    second = await bot.sit("penta", number=NUMBER)
    assert "hint" in await second.ask("hint")
    assert not (await lost.play("undo"))["clean"]


async def test_a_reopened_game_is_not_shown_another_for_free(site, new_bot, bot, lost):
    other = await (await new_bot(site).sit("penta", number=NUMBER)).play("d resign")
    await (await bot.sit("penta", number=NUMBER)).play("d resign")
    assert (await lost.play("undo"))["clean"]
    assert (await bot.get(f"/api/games/{other['game']}/replay")).status_code == 403
    assert (await bot.post(f"/api/games/{other['game']}/look", {})).status_code == 200
    await until(lost.socket, lambda state: not state["clean"])


async def test_a_result_that_was_sent_stands(site, new_bot, bot, lost):
    deal, game, friend = lost.state["deal"], lost.state["game"], new_bot(site)
    for then in ("undo", "redo undo", "resign"):
        await lost.play(then)
        assert await own_entry(bot, lost.state) == [(SCORE, True)]
        page = (await friend.get(f"/deal/{deal}?beat={game}")).text
        assert f"<strong>{SCORE} of 104 cards</strong> in {len(LINE)} moves" in page
        assert (f"/game/{game}/replay" in page) == (then == "resign")
    challenge = (await friend.start(deal=deal, beat=game))["challenge"]
    assert (challenge["score"], challenge["moves"]) == (SCORE, len(LINE))
