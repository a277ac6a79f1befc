"""The table's aids in Penta Fives, where piles of one kind build in opposite directions."""

from playwright.async_api import expect

from games.engine.variants import PENTA_FIVES
from tests.support.stacked import stacked_deal


async def test_a_run_is_poured_onto_a_column_of_the_other_direction(sit, server):
    tops = {"t1": "9S", "t2": "KS", "t3": "KH", "t4": "6H", "t5": "8D", "t6": "KD"}
    path = stacked_deal(server, PENTA_FIVES, stock="8S 7S", **tops)
    seat = await sit(path, settings={"runShortcut": True}, after="d w-t1 d w-t1")
    column = await seat.box("t2")
    nine = ((await seat.point("t1"))[0], column["y"] + 8)
    await seat.drag(nine, "t5")
    await expect(seat.page.locator("#toast")).to_contain_text("A run goes there top card first")
    await seat.drag(nine, "t4")
    await seat.settled(7)
    assert (await seat.state())["piles"]["t4"] == ["6H", "7S", "8S", "9S"]


async def test_a_five_goes_to_the_kind_of_foundation_it_is_aimed_at(sit):
    seat = await sit("/play/penta-fives/1", after="t5-f5")
    await seat.play_by_keys(["t6"])
    await expect(seat.page.locator("#narration")).to_contain_text("to foundation 1, foundation 6,")
    await seat.page.keyboard.press("Escape")
    await seat.drag("t6", "f5")
    await seat.settled(2)
    piles = (await seat.state())["piles"]
    assert (piles["f1"], piles["f6"]) == ([], ["5H"])
