from playwright.async_api import expect

from games.engine.variants import FORTY_THIEVES
from tests.support.processes.browser import intercept
from tests.support.stacked import stacked_deal

GROUPED = {"groupBySuit": True}
ARROW_TIP = """+document.querySelector("#hint-arrow path").getAttribute("d").match(/L(\\S+)/)[1]"""
FOUNDATIONS = [f"f{number}" for number in range(1, 9)]


async def from_the_left(table):
    """Each foundation's name in the API, and what its label says that it holds."""
    lefts = {pile: (await table.box(pile))["x"] for pile in FOUNDATIONS}
    piles = sorted(FOUNDATIONS, key=lefts.get)
    labels = [await table.pile(pile).get_attribute("aria-label") for pile in piles]
    return piles, [label.split(": ")[1] for label in labels]


async def test_cards_land_with_their_suit_at_the_table_and_in_the_replay(sit, server):
    path = stacked_deal(server, FORTY_THIEVES, t1="AD", t2="2D", t3="AH")
    table = await sit(path, settings=GROUPED, after=["t1-f1"], reduced_motion="reduce")
    await table.drag("t2", "f1")
    await table.drag("t3", (await from_the_left(table))[0][0])
    assert (await table.state())["piles"]["f1"] == ["AD", "2D"]
    expected = ["empty"] * 8
    expected[2], expected[6] = "Ace of hearts", "2 of diamonds"
    assert (await from_the_left(table))[1] == expected
    assert (await table.pixel(await table.point("f1")))[3] == 255

    await table.button("Menu").click()
    await table.button("End game").click()
    await table.button("End game").click()
    await expect(table.page.locator("#result")).to_be_visible()
    await table.page.goto(f"/game/{table.game}/replay")
    await expect(table.pile("f1")).to_be_attached()
    await table.page.locator("#scrubber").press("End")
    await expect(table.page.locator("#score")).to_have_text("3")
    assert (await from_the_left(table))[1] == expected


async def test_names_targets_and_arrows_go_by_where_a_foundation_lies(sit, server):
    path = stacked_deal(server, FORTY_THIEVES, t1="AD", t3="AC AH")
    table = await sit(path, settings=GROUPED, after=["t1-f1"], reduced_motion="reduce")
    page = table.page
    await expect(table.pile("f1")).to_have_accessible_name(
        "Foundation 7, builds up in diamonds: Ace of diamonds"
    )
    await page.keyboard.press("3")
    await expect(page.locator("#narration")).to_contain_text("It can go to foundation 3")
    await page.keyboard.press("Escape")

    # The API's second foundation is drawn among the spades until the hint names it.
    hint = {"version": 1, "move": "t3-f2", "reason": "It scores."}
    await intercept(page, "**/advice", lambda route: route.fulfill(json=hint))
    await table.button("Hint").click()
    await expect(page.locator("#advice")).to_contain_text("to a foundation of its suit")
    assert (await from_the_left(table))[0].index("f2") == 2
    arrow, place = await page.evaluate(ARROW_TIP), await table.box("f2")
    assert place["left"] < arrow < place["right"]
    await table.click("t3")
    await expect(page.locator("#narration")).to_contain_text("Ace of hearts to foundation 3")
    assert (await table.state())["piles"]["f2"] == ["AH"]
