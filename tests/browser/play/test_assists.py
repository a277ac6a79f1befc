import pytest
from playwright.async_api import expect

from games.engine.variants import PENTA, SIXTY_THIEVES
from tests.support.lines import winning_line
from tests.support.processes.browser import Table
from tests.support.stacked import stacked_deal

LONGER_THAN_AUTO_PLAY_MS = 700


@pytest.fixture(scope="module")
def aces(server):
    """The 2♠ fits a foundation, and the two other Aces of spades could still need it."""
    return stacked_deal(server, SIXTY_THIEVES, t1="2S AS 8D", t2="9D")


async def switch_auto_play_on(table):
    await table.button("Menu").click()
    await table.button("Settings").click()
    await table.page.get_by_role("switch", name="Auto-play").check()
    await table.page.keyboard.press("Escape")


async def test_auto_play_leaves_an_untouched_game_alone(sit, server):
    table = await sit(stacked_deal(server, SIXTY_THIEVES, t3="AS"))
    await switch_auto_play_on(
        await Table(await table.page.context.new_page()).open("/play/penta/1")
    )
    for _ in ("switched on in another tab", "on when the page opens"):
        await table.page.wait_for_timeout(LONGER_THAN_AUTO_PLAY_MS)
        assert (await table.state())["version"] == 0
        await table.open(table.page.url)
    await table.play_by_keys("d")
    await table.settled(2)


async def test_auto_play_says_once_why_it_waits_in_penta(sit, server):
    table = await sit(stacked_deal(server, PENTA, t1="AS"), settings={"autoPlay": True})
    await table.play_by_keys("d")
    await expect(table.page.locator("#toast")).to_contain_text("Auto-play mostly waits in Penta")
    await table.play_by_keys("d")
    await table.settled(2)
    assert await table.page.text_content("#toast") == ""


async def test_auto_play_is_off_until_asked_for(sit, aces):
    table = await sit(aces)
    await table.drag("t1", "t2")
    await table.page.wait_for_timeout(LONGER_THAN_AUTO_PLAY_MS)
    assert (await table.state())["moves"] == 1


async def test_auto_play_takes_only_harmless_cards_and_one_undo_takes_all_back(sit, aces):
    table = await sit(aces, settings={"autoPlay": True})
    await table.drag("t1", "t2")
    await table.settled(2)
    await table.page.wait_for_timeout(LONGER_THAN_AUTO_PLAY_MS)
    state = await table.state()
    assert (state["piles"]["f1"], state["version"]) == (["AS"], 2)
    assert "t1-f1" in state["legal"]
    await table.button("Undo").click()
    assert (await table.state())["piles"]["t1"][-3:] == ["2S", "AS", "8D"]


async def test_auto_play_does_not_repeat_what_was_just_undone(sit, server):
    table = await sit(stacked_deal(server, SIXTY_THIEVES, t3="AS"))
    await switch_auto_play_on(table)
    await table.settled(1)
    await table.button("Undo").click()
    await table.page.wait_for_timeout(LONGER_THAN_AUTO_PLAY_MS)
    state = await table.state()
    assert (state["version"], state["score"], state["harmless"]) == (2, 0, ["t3-f1"])


@pytest.fixture(scope="module")
def runs(server):
    return stacked_deal(server, PENTA, stock="8H 7C", t1="9C", t2="TD", t3="AS")


async def drag_run(table, source, depth, target):
    box = await table.box(source)
    start = (box["x"] + 80, box["y"] - (depth - 0.5) * box["width"] * 0.28)
    await table.drag(start, ((await table.point(target))[0], start[1]))


async def test_the_run_shortcut_is_single_moves_that_count_and_undo_together(sit, runs):
    table = await sit(runs, settings={"runShortcut": True}, after="t3-f d w-t1")
    await drag_run(table, "t1", 1, "t2")
    await table.settled(6)
    state = await table.state()
    assert (state["piles"]["t2"], state["moves"]) == (["TD", "9C", "8H"], 6)
    assert state["undo"] == ["t1-t3", "t1-t2", "t3-t2"]


async def test_the_run_shortcut_says_how_many_cards_can_move(sit, runs):
    table = await sit(runs, settings={"runShortcut": True}, after="t3-f d w-t1 d w-t1")
    await drag_run(table, "t1", 2, "t2")
    await expect(table.page.locator("#toast")).to_have_text(
        "Only 2 cards can move. Cards go one at a time, "
        "so a run of 3 needs 2 empty columns to pass through."
    )
    assert (await table.state())["version"] == 5


async def test_the_run_shortcut_is_off_until_asked_for(sit, runs):
    table = await sit(runs, after="t3-f d w-t1")
    await drag_run(table, "t1", 1, "t2")
    await expect(table.page.locator("#toast")).to_contain_text("one at a time")


async def test_finish_appears_when_the_rest_is_trivial_and_survives_a_drag(sit):
    number, line = winning_line("sixty-thieves")
    early = await sit(f"/play/sixty-thieves/{number}", after=line[:200])
    await expect(early.button("Finish")).to_be_hidden()

    trivial = max(index for index, move in enumerate(line) if "-f" not in move) + 1
    table = await sit(f"/play/sixty-thieves/{number}", after=line[:trivial])
    piles = (await table.state())["piles"]
    longest = max((name for name in piles if name[0] == "t"), key=lambda name: len(piles[name]))
    await table.button("Finish").click()
    await table.drag(longest, (700, 660), drop=False)
    await table.page.wait_for_timeout(200)
    paused = await table.state()
    await table.page.wait_for_timeout(300)
    assert (await table.state())["version"] == paused["version"]
    await table.page.mouse.up()
    await expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert (await table.state())["moves"] == len(line)


async def test_the_panels_show_the_waste_and_count_the_unseen(sit, runs):
    table = await sit(runs, after="d d")
    await table.button("Waste").click()
    await expect(table.page.locator("#waste .visually-hidden")).to_have_text(
        ["7 of clubs", "8 of hearts"]
    )
    await table.page.keyboard.press("Escape")
    await table.button("Unseen").click()
    clubs = table.page.get_by_role("row").filter(has_text="clubs").get_by_role("cell")
    await expect(clubs).to_have_text(list("2222221212222"))
    totals = await table.page.locator("#unseen tfoot td").all_text_contents()
    assert sum(map(int, totals)) == 99


async def test_undoing_a_draw_warns_once(sit, runs):
    table = await sit(runs, after="d d")
    await table.button("Undo").click()
    await table.button("No, thanks").click()
    assert (await table.state())["clean"]
    await table.button("Undo").click()
    await table.button("Undo the draw").click()
    await table.settled(3)
    await table.button("Undo").click()
    await table.settled(4)
    assert not (await table.state())["clean"]
