from playwright.async_api import expect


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
