import re

import pytest
from playwright.async_api import expect

from tests.support.processes.browser import Table
from tests.support.racing import race_server


@pytest.fixture
def site(clock):
    clock.set("2040-02-28T23:00:00")
    with race_server() as running:
        running.set_clock(clock)
        yield running


async def finish_daily(bot, line="d resign"):
    await bot.play((await bot.start("penta", daily=True))["game"], line)


async def test_play_the_daily_copy_the_result_and_see_a_rival_arrive(site, visit, new_bot):
    page = await visit(
        url=site.url, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"]
    )
    await page.goto("/daily")
    await page.get_by_role("link", name="Play today’s Penta", exact=True).click()
    table = Table(page)
    await table.settled()
    await table.play_by_mouse("dd")
    await table.settled(2)
    game = table.game

    await page.goto("/daily")
    penta = page.get_by_role("region", name="Penta", exact=True)
    await expect(penta.get_by_role("link", name="Continue your game")).to_be_visible()
    cookies = {each["name"]: each["value"] for each in await page.context.cookies()}
    await new_bot(site, cookies).play(game, "resign")
    await page.reload()
    await expect(penta).to_contain_text("1-day streak")
    await penta.get_by_role("button", name="Copy result").click()
    await expect(page.locator("#toast")).to_have_text("Result copied")
    lines = (await page.evaluate("navigator.clipboard.readText()")).splitlines()
    assert (lines[0], lines[3]) == ("Penta daily, 2040-02-28", f"{site.url}/daily/2040-02-28")

    await expect(penta.locator("tbody tr")).to_have_count(1)
    await finish_daily(new_bot(site), "d " * 50 + "resign")
    await expect(penta.locator("tbody tr")).to_have_count(2)


async def test_the_page_turns_over_at_the_players_midnight_into_the_archive(
    site, clock, visit, new_bot
):
    await finish_daily(new_bot(site))
    clock.set("2040-02-29T07:00:00")  # An hour before the 28th ends in Los Angeles.
    site.set_clock(clock)
    page = await visit(url=site.url, timezone_id="America/Los_Angeles")
    await page.clock.install(time="2001-01-01T00:00:00")  # The device's own clock is wrong.
    await page.clock.pause_at("2001-01-02T00:00:00")
    await page.goto("/daily")
    timer, rows = page.get_by_role("timer"), page.locator("#board-penta tbody tr")
    await expect(page.locator("time")).to_have_text("Tuesday 28 February 2040")
    await page.wait_for_load_state()
    await expect(timer).to_have_text("1:00:00")
    await page.clock.fast_forward("59:58")
    await expect(timer).to_have_text("0:00:02")
    await expect(rows).to_have_count(1)

    clock.set("2040-02-29T08:00:01")
    site.set_clock(clock)
    await page.clock.fast_forward(2000)
    await expect(page.locator("time")).to_have_text("Wednesday 29 February 2040")
    await expect(timer).to_have_text("23:59:59")
    await expect(rows).to_have_count(0)

    await page.get_by_role("link", name="28 February").click()
    await expect(page).to_have_url(re.compile("/daily/2040-02-28$"))
    await expect(rows).to_have_count(1)
    await expect(timer).to_have_count(0)


async def test_the_table_deals_the_players_own_day_and_says_when_the_solver_opens(site, visit):
    page = await visit(url=site.url, timezone_id="Asia/Tokyo", locale="en-GB")
    table = await Table(page).open("/play/penta/daily")
    assert (await table.state())["day"] == "2040-02-29"
    await table.play_by_keys("d")
    for name in ("Menu", "End game", "End game"):
        await table.button(name).click()
    await expect(page.locator("#result")).to_contain_text("The review opens on Thursday at 21:00")
    await expect(page.get_by_role("link", name="Review")).to_be_hidden()
