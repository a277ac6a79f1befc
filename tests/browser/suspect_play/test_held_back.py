from playwright.async_api import expect

from tests.suspect_play.held_back import hold_back_on

REASON = "The check can be wrong"


async def test_a_player_sees_that_a_result_is_held_back_and_others_can_list_it(sit, visit, server):
    table = await sit("/play/penta/730001", after="d d resign")
    page = table.page
    await expect(page.locator("#result-rank")).to_contain_text("First score on this deal")
    deal = await page.locator("#result-list").get_attribute("href")
    hold_back_on(server.data, table.game)
    await expect(page.locator("#result-rank")).to_contain_text("held back")
    await expect(page.locator("#result-held")).to_contain_text(REASON)

    await page.locator("#result-replay").click()
    await page.get_by_text("Why?").click()
    await expect(page.get_by_text(REASON)).to_be_visible()
    await page.goto(deal)
    await expect(page.locator("tr.mine")).to_contain_text("held back")

    other = await visit()
    await other.goto(deal)
    await expect(other.get_by_text("No result is listed yet")).to_be_visible()
    await other.get_by_role("link", name="Include results that are not listed yet").click()
    await expect(other.locator("#deal-scores tbody tr")).to_have_count(1)
