import re

import pytest
from playwright.async_api import expect

from tests.support.coached import coached_line
from tests.support.processes.axe import findings
from tests.support.processes.browser import Table
from tests.support.processes.server import NO_WORKER, Server


async def test_a_site_with_no_worker_deals_a_first_game_and_any_difficulty(visit):
    with Server(NO_WORKER) as server:
        table = await Table(await visit("phone", url=server.url)).open("/play/sixty-thieves")
        page, state = table.page, await table.state()
        heading = page.get_by_role("heading", level=1)
        await expect(heading).to_contain_text("Winnable, easy · Practice")
        lines = [coached_line("sixty-thieves", int(state["number"]), level) for level in (1, 2)]
        assert 156 in [sum("-f" in move for move in line) for line in lines]

        await table.button("Menu").click()
        await expect(page.locator("#menu")).to_contain_text("easy deal at least 13 times")
        await page.get_by_role("link", name="Hard").click()
        await expect(heading).to_contain_text("Winnable, hard")


@pytest.mark.parametrize("screen", ["desktop", "phone"])
async def test_the_end_of_a_game_shows_par_and_the_rating(sit, screen):
    table = await sit("/play/sixty-thieves?deal=any", screen, after="d d resign".split())
    page = table.page
    text = page.locator("#rating-text")
    await expect(text).to_contain_text("(provisional)", timeout=40_000)
    await expect(page.locator("#result-par")).to_have_text(str((await table.state())["par"]))
    await expect(page.locator("#result-rating + small")).to_have_text("First rating")
    await expect(page.locator("#result .primary")).to_have_text(["Next deal"])
    await expect(page.get_by_role("link", name="Next deal")).to_be_focused()
    await page.get_by_text("More, and other deals").click()
    await expect(page.locator("#level-scores li")).to_have_count(6)
    await expect(page.locator("#level-scores .mine")).to_have_text("You 0")
    assert await findings(page) == []

    points = re.search(r"rating is (\d+)", await text.inner_text())[1]
    await page.goto("/leaderboards/sixty-thieves")
    await expect(page.locator("tr.mine")).to_contain_text(f"{points}?")
    await page.get_by_role("link", name="Your profile").click()
    await expect(page.locator(".player-rating")).to_contain_text(f"Rating {points}?")
