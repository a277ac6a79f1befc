"""The pages that list the games, and what they say about winnable deals."""

import sys

import pytest
from playwright.async_api import expect

from games.common.game_lists import daily_games
from tests.support.processes.axe import findings
from tests.support.processes.server import NO_WORKER, Server

DAILIES = [variant.id for variant in daily_games() if variant.prefills_pool]
FINDING = "Finding a winnable deal…"
# Live leaderboards fetch the page too, so the caller tells them apart.
COUNT_POLLS = """() => {
    const fetchIt = fetch;
    window.polls = 0;
    window.fetch = (url) => {
        window.polls += new Error().stack.includes("daily/page.js");
        return fetchIt(url);
    };
}"""


@pytest.fixture
def site():
    """No worker, so that a deal is found only when the test says so."""
    with Server(NO_WORKER) as running:
        yield running


def find_dailies(site, variants):
    for variant in variants:
        site.data.fill_pool(variant, 1)


async def test_the_daily_page_waits_for_its_deals_and_then_stops_asking(site, visit):
    page = await visit("phone", url=site.url, reduced_motion="reduce")
    await page.clock.install()
    await page.goto("/daily")
    bars = page.get_by_role("progressbar", name=FINDING)
    await expect(bars).to_have_count(len(DAILIES))
    await page.evaluate(COUNT_POLLS)
    find_dailies(site, ["penta", "forty-thieves"])
    await expect(bars).to_have_count(len(DAILIES) - 2)
    penta = page.get_by_role("region", name="Penta", exact=True)
    await expect(penta).to_contain_text("Winnable Difficulty: easy")
    assert await penta.locator("canvas").first.evaluate("(it) => it.width === it.clientWidth")
    assert await findings(page) == []
    assert await page.evaluate("document.documentElement.scrollWidth") == 390

    find_dailies(site, [each for each in DAILIES if each not in ("penta", "forty-thieves")])
    await expect(bars).to_have_count(0)
    polls = await page.evaluate("polls")
    await page.clock.run_for(4000)
    assert await page.evaluate("polls") == polls > 0


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (820, "light")])
async def test_pages_with_every_game_fit_and_have_no_finding(visit, width, scheme):
    page = await visit(
        viewport={"width": width, "height": 800}, color_scheme=scheme, reduced_motion="reduce"
    )
    for path in ("/", "/games", "/races", "/leaderboards", "/rules/freecell", "/rules/penta-fives"):
        await page.goto(path)
        if path in ("/races", "/leaderboards"):
            await page.get_by_role("button", name="More games").click()
        assert await findings(page) == []
        # A panel hides what overflows it, so the page's own width would not tell.
        clipped = await page.evaluate(
            """[document.documentElement, ...document.querySelectorAll(".panel, #game-menu")]
                .filter((each) => each.scrollWidth > each.clientWidth)
                .map((each) => each.innerText)"""
        )
        assert clipped == [], path


async def test_a_quick_race_of_any_game_starts_from_the_keyboard(site, visit):
    site.data.fill_pool("klondike-3", 1)
    page = await visit(url=site.url)
    await page.goto("/races")
    await page.get_by_role("button", name="More games").press("Enter")
    for name in ("Close", "Klondike", "Klondike, Draw Three"):
        await page.keyboard.press("Tab")
        await expect(page.get_by_role("button", name=name, exact=True)).to_be_focused()
    await page.keyboard.press("Enter")
    await page.wait_for_url("**/race/*")
    await expect(page.locator("main")).to_contain_text("Klondike, Draw Three")


async def test_the_header_reaches_every_part_of_the_site_by_keyboard_on_a_phone(visit):
    page = await visit(viewport={"width": 320, "height": 800})
    await page.goto("/rules")
    links = page.get_by_role("navigation", name="Site")
    await links.get_by_role("button", name="More").focus()
    await page.keyboard.press("Enter")
    assert await findings(page) == []
    for name in ("Tournaments", "Clubs", "Friends", "Leaderboards"):
        await page.keyboard.press("Tab")
        await expect(links.get_by_role("link", name=name, exact=True)).to_be_focused()
        await expect(links.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    await page.keyboard.press("Escape")
    await expect(links.get_by_role("button", name="More")).to_be_focused()
    await expect(links.get_by_role("link")).to_have_text(
        ["Play", "Games", "Daily", "Puzzles", "Races"]
    )


async def test_the_header_fits_the_narrowest_phone_in_a_font_of_any_width(visit):
    page = await visit(viewport={"width": 320, "height": 800})
    await page.goto("/")
    links = page.get_by_role("navigation", name="Site")
    one_row = (await links.bounding_box())["height"]
    assert one_row == (await links.get_by_role("link").first.bounding_box())["height"]
    for spacing in ("1px", "4px"):
        await links.evaluate("(links, spacing) => (links.style.letterSpacing = spacing)", spacing)
        assert await page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.skipif(sys.platform != "linux", reason="the font is set through fontconfig")
async def test_the_browser_under_test_uses_the_fixed_font(visit):
    page = await visit()
    await page.goto("/")
    devtools = await page.context.new_cdp_session(page)
    root = (await devtools.send("DOM.getDocument"))["root"]["nodeId"]
    await devtools.send("CSS.enable")
    link = await devtools.send("DOM.querySelector", {"nodeId": root, "selector": "nav a"})
    used = await devtools.send("CSS.getPlatformFontsForNode", link)
    assert [font["familyName"] for font in used["fonts"]] == ["DejaVu Sans"]
