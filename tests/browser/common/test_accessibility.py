import pytest
from playwright.async_api import expect

from tests.support.lines import winning_line
from tests.support.processes.axe import findings


@pytest.mark.parametrize(("screen", "scheme"), [("desktop", "light"), ("phone", "dark")])
async def test_no_page_has_a_finding_or_scrolls_sideways(sit, screen, scheme):
    number, line = winning_line("penta")
    options = {"color_scheme": scheme, "reduced_motion": "reduce"}
    table = await sit(f"/play/penta/{number}", screen, after=line, **options)
    page, deal = table.page, (await table.state())["deal"]
    await expect(page.locator("#result-rank")).not_to_be_empty()
    found = await findings(page)
    await table.open("/play/sixty-thieves?deal=winnable")
    paths = (
        "/ /rules/penta /rules/sixty-thieves /leaderboards /play?variant=penta&number=x /nowhere"
    )
    for path in [*paths.split(), f"/deal/{deal}"]:
        await page.goto(path)
        found += await findings(page)
        width = await page.evaluate("document.documentElement.scrollWidth")
        assert width == page.viewport_size["width"], path
    assert found == []


@pytest.mark.parametrize(
    ("screen", "scheme"), [("desktop", "dark"), ("phone", "light"), ("sideways", "light")]
)
async def test_the_table_and_its_dialogs_have_no_finding(sit, screen, scheme):
    options = {"color_scheme": scheme, "reduced_motion": "reduce"}
    table = await sit("/play/sixty-thieves?deal=winnable", screen, {"introsSeen": ""}, **options)
    found = await findings(table.page)
    await table.play_by_keys("ddd")
    await table.settled(3)
    for steps in ("Waste", "Unseen", "Undo", "Menu", "Menu Settings", "Menu Keys"):
        for name in steps.split():
            await table.button(name).click()
        found += await findings(table.page)
        await table.page.keyboard.press("Escape")
    assert found == []
