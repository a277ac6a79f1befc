from playwright.async_api import expect

from tests.support.processes.axe import findings


async def test_the_clock_and_the_score_can_be_hidden_until_the_result(sit):
    table = await sit("/play/penta/9", settings={"hideClock": True}, after=["d"])
    figures = table.page.locator(".figures dt:visible")
    await expect(figures).to_have_text(["Score", "Moves"])
    for name in ("Menu", "Settings"):
        await table.button(name).click()
    await table.page.get_by_role("switch", name="Hide the score").click()
    await expect(figures).to_have_text(["Moves"])
    await table.page.keyboard.press("Escape")
    for name in ("Menu", "End game", "End game"):
        await table.button(name).click()
    await expect(table.page.locator("#result-total")).to_have_text("0 of 104 cards")


async def test_a_pause_hides_the_cards_stops_the_clock_and_outlives_a_reload(sit):
    table = await sit("/play/penta/9", after=["d"], reduced_motion="reduce")
    page = table.page
    await page.keyboard.press("k")
    await table.settled(2)
    await page.clock.install()
    await page.reload()
    await expect(page.locator("#paused-clock")).to_have_text("The clock has stopped.")
    await expect(page.locator("#board")).to_be_hidden()
    await expect(table.pile("t1")).to_be_hidden()
    shown = await page.inner_text("#clock")
    await page.clock.fast_forward("01:00")
    assert await page.inner_text("#clock") == shown
    assert await findings(page) == []

    await table.button("Resume").click()
    await table.settled(3)
    await table.play_by_keys("d")
    await table.settled(4)
    await expect(page.locator("#board")).to_be_visible()
    assert not (await table.state())["paused"]


async def test_a_ranked_daily_is_covered_and_says_that_its_clock_runs_on(sit):
    table = await sit("/play/penta/daily", "phone", after=["d"])
    for name in ("Menu", "Pause"):
        await table.button(name).click()
    await expect(table.page.locator("#paused-clock")).to_contain_text("two minutes after")
    await expect(table.page.locator("#board")).to_be_hidden()
    await table.button("Resume").click()
    assert (await table.state())["version"] == 1
