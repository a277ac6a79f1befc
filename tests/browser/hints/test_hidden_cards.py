"""The real coach and solver at a table with face-down cards."""

from playwright.async_api import expect

from tests.support.coached import coached_line
from tests.support.processes.axe import findings

COMPILING_MS = 120_000


async def test_both_hints_and_the_analysis(sit):
    line = coached_line("klondike-3", 1, 5)  # This also compiles the coach for the worker.
    table = await sit("/play/klondike-3/1", reduced_motion="reduce")
    page, advice = table.page, table.page.locator("#advice")
    await table.button("Hint").click()
    await table.button("Ask the coach").click()
    await expect(advice).to_contain_text("Ace of", timeout=COMPILING_MS)
    await table.button("Play it").click()
    await table.settled()
    state = await table.state()
    assert (state["undo"][0], state["clean"]) == (line[0], False)

    await advice.get_by_role("button", name="Solver sees hidden cards").click()
    await expect(advice).to_contain_text("line", timeout=COMPILING_MS)

    ended = await sit("/play/klondike-3/1", "phone", after=[*line[:25], "resign"])
    page = ended.page
    await page.get_by_role("link", name="Analysis").click()
    panel = page.locator("#analysis")
    await expect(panel).to_contain_text("the coach expects", timeout=COMPILING_MS)
    assert await findings(page) == []
