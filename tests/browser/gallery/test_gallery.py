from playwright.async_api import expect

from games.engine.variants import VARIANTS
from tests.support.processes.axe import findings

IS_PAINTED = """(id) => {
    const canvas = document.getElementById(id).closest("li").querySelector("canvas");
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return pixels.data.some(Boolean);
}"""


def names_on(page):
    return page.get_by_role("list", name="Games").get_by_role("heading")


async def test_it_narrows_as_the_player_types_and_keeps_that_over_a_reload(visit):
    page = await visit("phone", color_scheme="dark")
    await page.goto("/")
    await page.get_by_role("link", name="Games", exact=True).click()
    await page.wait_for_url("/games")  # Until all of the long page has loaded.
    assert await findings(page) == []
    await page.get_by_role("searchbox").press_sequentially("Baker's")
    await expect(names_on(page)).to_have_text(["Baker’s Game"])
    await expect(page.locator("#found")).to_have_text(f"1 of {len(VARIANTS)} games")
    await page.wait_for_function(IS_PAINTED, arg="bakers-game")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("link", name="Play Baker’s Game")).to_be_focused()

    await page.get_by_role("combobox", name="Length").select_option("long")
    await expect(page.get_by_text("No game matches")).to_be_visible()
    await page.reload()
    await expect(page.get_by_role("searchbox")).to_have_value("Baker's")
    await expect(names_on(page)).to_have_count(0)
    await page.get_by_role("link", name="Show all games").click()
    await expect(names_on(page)).to_have_count(len(VARIANTS))
    await expect(page).to_have_url("/games")


async def test_it_works_without_scripts(visit):
    page = await visit(java_script_enabled=False)
    await page.goto("/games")
    await page.get_by_role("combobox", name="Family").select_option("Penta")
    await page.get_by_role("button", name="Show games").click()
    await expect(names_on(page)).to_have_text(["Penta", "Penta Fives"])
    await page.get_by_role("link", name="Rules of Penta Fives").click()
    await page.get_by_role("button", name="More games").click()
    await page.get_by_role("group", name="Free cells").get_by_role("link", name="Eight Off").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("How to play Eight Off")
