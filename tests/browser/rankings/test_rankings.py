from datetime import UTC, datetime, timedelta

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from benchmarks.pages import load
from tests.support.bot import Bot
from tests.support.processes.server import Server


@pytest.fixture(scope="module")
async def crowded():
    """A site with a year of games, and the cookies and code of one player among them."""
    with Server() as site:
        async with Bot(site.url) as bot:
            await bot.start("penta", number="1")
            await bot.post("/api/me", {"name": "W" * 30})
            yield site, bot.cookies, load(site, games=20_000)


@pytest.fixture
def come_in(crowded, visit):
    site, cookies, _ = crowded

    async def make(*arguments, **options):
        page = await visit(*arguments, url=site.url, **options)
        jar = [{"name": name, "value": value, "url": site.url} for name, value in cookies.items()]
        await page.context.add_cookies(jar)
        return page

    return make


async def test_page_through_a_leaderboard_to_a_profile_and_a_replay_link(come_in):
    page = await come_in()
    await page.goto("/leaderboards")
    await expect(page.get_by_text("How the rating works")).to_be_visible()
    await page.get_by_label("Leaderboard", exact=True).get_by_text("All time").click()
    await page.wait_for_url("**?board=all")
    rank = await page.locator("tr.mine td").first.inner_text()
    place = page.get_by_role("region", name="Your place")
    await expect(place).to_be_in_viewport()
    await expect(place.locator("strong")).to_have_text(rank)
    await page.get_by_text("How skill is counted").click()
    await expect(page.get_by_text("Skill = total score ÷ (games + 2)")).to_be_visible()
    await page.get_by_label("Leaderboard", exact=True).get_by_text("Races").click()
    await page.get_by_role("link", name="Penta", exact=True).click()
    await page.get_by_role("link", name="Next").click()
    await expect(page.get_by_label("Pages")).to_contain_text("Page 2 of")
    await expect(page.get_by_role("columnheader", name="Rating")).to_be_visible()

    await page.locator("tr.mine").get_by_role("link").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("W" * 30)
    replays = page.locator(".history a[href^='/game/']")
    first = await replays.first.get_attribute("href")
    await page.get_by_role("link", name="Next").click()
    await expect(replays.first).not_to_have_attribute("href", first)
    await expect(replays).to_have_count(20)


@pytest.mark.parametrize(("width", "scheme"), [(1440, "light"), (360, "dark")])
async def test_no_page_has_a_finding_or_is_too_wide(come_in, crowded, width, scheme):
    page = await come_in(viewport={"width": width, "height": 800}, color_scheme=scheme)
    yesterday = datetime.now(UTC).date() - timedelta(days=1)
    paths = ["/daily", f"/daily/{yesterday}", f"/player/{crowded[2]}"]
    # A panel clips what it holds, so a table can be too wide without making the page so.
    too_wide = """[document.documentElement, ...document.querySelectorAll(".panel")]
        .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""
    for path in [*paths, "/leaderboards/penta?page=2", "/leaderboards?board=races"]:
        await page.goto(path)
        violations = (await Axe().run(page)).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == [], path
        assert await page.evaluate(too_wide) == [], path
