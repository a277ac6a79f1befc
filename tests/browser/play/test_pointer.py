import time

import pytest
from playwright.async_api import expect

from games.engine.variants import SIXTY_THIEVES
from tests.support.stacked import stacked_deal


@pytest.fixture(scope="module")
def deal(server):
    return stacked_deal(
        server, SIXTY_THIEVES, t1="AS AH AD", t2="8D", t3="QS", t5="9D", t6="9D", t7="4C", t8="QH"
    )


async def touch(table, kind, *points):
    session = table.__dict__.setdefault("cdp", await table.page.context.new_cdp_session(table.page))
    touches = [{"x": x, "y": y} for x, y in points]
    await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


async def test_a_click_makes_the_best_move(sit, deal):
    table = await sit(deal)
    await table.click("t1")
    await table.click("t2")
    piles = (await table.state())["piles"]
    assert (piles["f1"], piles["t5"][-2:]) == (["AD"], ["9D", "8D"])


async def test_a_triple_click_moves_one_card(sit, deal):
    table = await sit(deal)
    await table.page.mouse.click(*await table.point("t1"), click_count=3)
    state = await table.state()
    assert (state["moves"], state["piles"]["t1"][-1]) == (1, "AH")


async def test_a_slow_double_click_moves_one_card_unless_a_draw_comes_between(sit, server):
    table = await sit(stacked_deal(server, SIXTY_THIEVES, stock="AS AH AD AC"), after="d d d")
    session = await table.page.context.new_cdp_session(table.page)
    start = time.time()

    async def click_at(pile, seconds):
        x, y = await table.point(pile)
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "timestamp": start + seconds}
            await session.send("Input.dispatchMouseEvent", event)
        return (await table.state())["score"]

    assert [await click_at("w", seconds) for seconds in (0, 0.26, 0.48, 0.6)] == [1, 1, 1, 2]
    await click_at("stock", 0.7)
    assert await click_at("w", 0.8) == 3


async def test_a_refused_drop_says_why_and_changes_nothing(sit, deal):
    table = await sit(deal)
    await table.drag("t7", "t5")
    await expect(table.page.locator("#toast")).to_have_text(
        "Columns build down by suit: the 9♦ takes only an 8♦."
    )
    assert (await table.state())["version"] == 0


@pytest.mark.parametrize(
    ("near", "far", "share", "lands"),
    [("t4", "t5", 0.25, "t5"), ("t5", "t6", 0.4, "t5"), ("t5", "t6", 0.6, "t6")],
)
async def test_a_drop_lands_on_the_legal_pile_it_overlaps_most(sit, deal, near, far, share, lands):
    table = await sit(deal)
    (x, y), (far_x, _) = await table.point(near), await table.point(far)
    await table.drag("t2", (x + (far_x - x) * share, y))
    assert (await table.state())["piles"][lands][-1] == "8D"


async def test_legal_targets_glow_during_a_drag(sit, deal):
    table = await sit(deal, reduced_motion="reduce")

    async def colours():
        boxes = [await table.box(pile) for pile in ("t5", "t7")]
        return [await table.pixel((box["right"] - 9, box["top"] + 12)) for box in boxes]

    legal, illegal = await colours()
    await table.drag("t2", (700, 660), drop=False)
    legal_now, illegal_now = await colours()
    assert legal_now != legal
    assert illegal_now == illegal


async def test_a_card_can_be_dragged_while_the_deal_is_still_in_the_air(sit, deal):
    table = await sit(deal)
    await table.play_by_mouse(["t1-f1", "t1-f2", "t2-t5", "t5-t6", "t1-f3"])
    state = await table.state()
    assert (state["moves"], state["score"], state["piles"]["t6"][-1]) == (5, 3, "8D")


async def test_a_buried_card_does_not_move(sit, deal):
    table = await sit(deal)
    box = await table.box("t1")
    await table.drag((box["x"] + 50, box["y"] - 12), "f1")
    await expect(table.page.locator("#toast")).to_contain_text("one at a time")
    assert (await table.state())["version"] == 0


async def test_a_double_tap_on_the_stock_draws_twice_without_zoom_or_selection(sit, deal):
    table = await sit(deal, "phone")
    await table.tap("stock")
    await table.tap("stock")
    assert (await table.state())["stock"] == 94
    assert await table.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


async def test_a_finger_drags_and_a_cancelled_touch_puts_the_card_back(sit, deal):
    table = await sit(deal, "phone")
    for ending, version in (("touchCancel", 0), ("touchEnd", 1)):
        await touch(table, "touchStart", await table.point("t2"))
        await touch(table, "touchMove", await table.point("t6"))
        await touch(table, ending)
        assert (await table.state())["version"] == version
    assert (await table.state())["piles"]["t6"][-1] == "8D"


async def test_a_pen_drags(sit, deal):
    table = await sit(deal, "tablet")
    session = await table.page.context.new_cdp_session(table.page)
    for kind, pile in (("mousePressed", "t2"), ("mouseMoved", "t6"), ("mouseReleased", "t6")):
        x, y = await table.point(pile)
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        await session.send("Input.dispatchMouseEvent", event | {"pointerType": "pen"})
    assert (await table.state())["piles"]["t6"][-1] == "8D"


@pytest.mark.parametrize("screen", ["desktop", "phone"])
async def test_pointing_or_holding_lights_copies_and_bases_and_moves_nothing(sit, server, screen):
    path = stacked_deal(server, SIXTY_THIEVES, stock="8D", t1="8D", t2="9D", t3="9H")
    table = await sit(path, screen, after="d", reduced_motion="reduce")
    if screen == "phone":
        await touch(table, "touchStart", await table.point("t1"))
    else:
        await table.page.mouse.move(*await table.point("t1"))
    await table.page.wait_for_timeout(800)

    async def tint(pile):
        box = await table.box(pile)
        red, _, blue, _ = await table.pixel((box["x"] + 6, box["bottom"] - 10))
        return "blue" if blue > red + 20 else "gold" if red > blue + 40 else None

    assert [await tint(pile) for pile in ("w", "t2", "t3")] == ["blue", "gold", None]
    if screen == "phone":
        await touch(table, "touchEnd")
    assert (await table.state())["version"] == 1
