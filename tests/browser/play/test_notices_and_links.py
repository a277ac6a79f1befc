import pytest
from playwright.async_api import expect

from tests.support.lines import winning_line

COVERED = """(selector) => {
    const notice = document.querySelector(selector).getBoundingClientRect();
    const others = document.querySelectorAll(".tools > *, .figures dd, .identity a, [data-pile]");
    return [...others].filter((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        const across = left < notice.right && notice.left < right;
        return across && top < notice.bottom && notice.top < bottom;
    }).map((other) => other.ariaLabel ?? other.textContent);
}"""


async def covered_by(table, selector):
    await expect(table.page.locator(selector)).to_be_visible()
    await table.page.evaluate("new Promise(requestAnimationFrame)")
    await table.page.evaluate("new Promise(requestAnimationFrame)")
    return await table.page.evaluate(COVERED, selector)


@pytest.mark.parametrize("size", [(390, 844), (375, 667)], ids=str)
async def test_no_notice_covers_a_control_a_figure_or_a_top_card_on_a_phone(sit, size):
    number, line = winning_line("sixty-thieves")
    table = await sit(
        f"/play/sixty-thieves/{number}",
        "phone",
        {"introsSeen": ""},
        viewport={"width": size[0], "height": size[1]},
        reduced_motion="reduce",
    )
    assert await covered_by(table, "#intro") == []
    await table.play_by_keys("d" * line.count("d") + "d")
    assert await covered_by(table, "#toast p:has(button)") == []
    await table.page.evaluate("document.querySelector('#toast').replaceChildren()")
    await table.button("Hint").click()
    await table.button("Ask the coach").click()
    assert await covered_by(table, "#advice") == []


async def test_a_game_that_others_can_watch_says_so_and_gives_its_link(sit):
    table = await sit("/play/penta/1", permissions=["clipboard-read", "clipboard-write"])
    live = table.page.locator(".tools").get_by_role("button", name="Live")
    await expect(live).to_be_hidden()
    await table.button("Menu").click()
    await table.button("Let others watch").click()
    await table.open(table.page.url)
    await table.page.evaluate("navigator.clipboard.writeText('')")
    await live.click()
    await expect(table.page.locator("#toast")).to_contain_text("copied")
    assert await table.page.evaluate("navigator.clipboard.readText()") == table.page.url
    await table.button("Menu").click()
    await table.button("Stop showing").click()
    await expect(table.page.locator(".tools [data-do=watch-link]")).to_be_hidden()


async def test_the_rules_lead_back_to_the_game_even_from_another_games_tab(sit):
    table = await sit("/play/penta/1")
    url = table.page.url
    await table.button("Menu").click()
    for name in ("Rules", "Sixty Thieves", "Back to your game"):
        await table.page.get_by_role("link", name=name).first.click()
    await expect(table.page).to_have_url(url)
