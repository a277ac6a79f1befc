import re

import pytest
from playwright.async_api import expect

from games.engine.variants import FREECELL
from tests.support.lines import winning_line
from tests.support.processes.axe import findings
from tests.support.stacked import open_deal
from tests.support.tables import dealt, played

NUMBER, LINE = winning_line("freecell")
STILL = {"reduced_motion": "reduce"}
RUN = ["9S", "8H", "7S"]


@pytest.fixture(scope="module")
def deal(server):
    tops = {"t1": "2C 9S 8H 7S", "t2": "TH", "t3": "KS", "t4": "KH", "t5": "KC", "t6": "AD KD"}
    return open_deal(server, FREECELL, **tops)


async def covered_card(table, depth):
    """A point on the card of column 1 that lies under `depth` others. Column 5 is one shorter."""
    top, shorter = await table.box("t1"), await table.box("t5")
    return top["x"] + 20, top["y"] - (depth - 0.5) * (top["y"] - shorter["y"])


def last_said(table):
    return table.page.get_by_role("log").locator("p").last


async def test_win_by_drag_and_tap_and_finish_then_watch_the_replay(sit):
    table = await sit(f"/play/freecell/{NUMBER}")
    game, finish = dealt(FREECELL, int(NUMBER)), table.button("Finish")
    for move in LINE:
        if await finish.is_visible():
            break
        source, target = move.split("-")
        is_tap = target[0] == "f" and source[0] == "t" and "-f" not in game.undoable[0]
        await (table.click(source) if is_tap else table.drag(source, target))
        game = played(game, [move])
    assert any(game.position.piles[cell] for cell in FREECELL.cell_piles)
    await finish.click()
    await expect(table.page.locator("#result-score")).to_have_text("52")

    await table.page.goto(f"/game/{table.game}/replay")
    await table.button("Step forward").click()
    await expect(table.pile("c1")).to_have_attribute("aria-label", re.compile(r"Cell 1: \w+ of "))
    await expect(table.button("Waste")).to_have_count(0)


async def test_a_run_is_dragged_as_one_and_undone_as_one_until_the_setting_is_off(sit, deal):
    table = await sit(deal, **STILL)
    await table.drag(await covered_card(table, 2), "t2")
    state = await table.state()
    assert (state["piles"]["t2"][-3:], state["moves"]) == (RUN, 5)
    await expect(last_said(table)).to_have_text(
        "Run of 3 from 9 of spades to column 2, in 5 moves. Column 1 shows 2 of clubs."
    )
    await table.button("Undo").click()
    assert (await table.state())["moves"] == 0

    await table.button("Menu").click()
    await table.button("Settings").click()
    await expect(table.page.get_by_role("switch", name="Run shortcut")).to_have_count(0)
    await table.page.get_by_role("switch", name="Move runs together").uncheck()
    await table.page.keyboard.press("Escape")
    await table.drag(await covered_card(table, 2), "t2")
    await expect(table.page.locator("#toast")).to_contain_text("Cards move one at a time")


async def test_taps_on_a_phone_fill_the_cells_and_a_long_run_is_told_why_it_stays(sit, deal):
    table = await sit(deal, "phone", after="t3-c1 t4-c2", **STILL)
    await table.tap("t6")
    await expect(table.pile("c3")).to_have_attribute("aria-label", "Cell 3: King of diamonds")
    await table.page.touchscreen.tap(*await covered_card(table, 2))
    await expect(table.page.locator("#toast")).to_have_text(
        "That run has 3 cards. With 1 free cell and no empty column, only 2 cards can move at once."
    )


async def test_a_game_that_is_lost_halfway_through_a_run_just_ends(sit, server):
    # The Ace of spades can be freed only while the 10 of hearts is free for the 9 of clubs.
    tops = {"t1": "AH AC AD JS JC 9S 8H", "t2": "3H TH", "t3": "AS QD 9C", "t4": "KD KS KH KC"}
    path = open_deal(server, FREECELL, **tops, t5="QH 3S", t6="QC TS", t7="QS 2C", t8="2D 3D")
    table = await sit(path, after="t4-c1 t4-c2 t4-c3", **STILL)
    await table.drag(await covered_card(table, 1), "t2")
    await expect(table.page.locator("#result")).to_be_visible()
    assert (await table.state())["moves"] == 5
    await table.page.keyboard.press("Escape")
    await table.button("Undo").click()
    state = await table.state()
    assert (state["status"], state["moves"]) == ("playing", 3)


async def test_keys_and_a_screen_reader_reach_the_cells_and_meet_no_stock(sit, deal):
    table = await sit(deal, **STILL)

    async def press(keys):
        for key in keys.split():
            await table.page.keyboard.press(key)

    await press("d w v n 1")
    await expect(last_said(table)).to_contain_text(
        "Holding 7 of spades, in a run of 3. It can go to column 2, cell 1."
    )
    await press("Shift+Digit3")
    await expect(last_said(table)).to_contain_text("7 of spades to cell 3.")
    await press("3 e 1 2 Shift+Digit3 2")
    piles = (await table.state())["piles"]
    assert (piles["t2"][-3:], piles["c1"], piles["c3"]) == (RUN, ["KS"], [])
    await press("s")
    await expect(last_said(table)).to_have_text("Score 0, 6 moves, 3 free cells.")
    assert await findings(table.page) == []
    words = await table.page.locator("#table, #keys, #menu, #settings").all_text_contents()
    assert not re.findall(r"(?i)\b(?:stock|waste|draw|unseen|hidden cards)\b", " ".join(words))


async def test_a_hint_is_shown_and_played(sit, deal):
    table = await sit(deal, **STILL)
    await table.page.keyboard.press("p")
    await expect(table.page.get_by_role("button", name="Ask the solver")).to_be_visible()
    await expect(table.page.locator("dialog[open]")).not_to_contain_text("stock")
    await table.button("Ask the solver").click()
    await expect(table.page.locator("#advice")).to_contain_text("This line wins", timeout=90_000)
    await expect(table.page.locator("#hint-arrow path").first).to_be_visible()
    await table.page.keyboard.press("h")
    assert (await table.state())["moves"] == 1
