"""Whatever the table showed as played is kept, or the player is told what was not and why."""

import asyncio

import pytest
from playwright.async_api import expect

from games.engine.variants import PENTA
from tests.support import racing
from tests.support.processes.browser import Table, bare_tab, keys_for
from tests.support.processes.link import Link
from tests.support.stacked import stacked_deal
from tests.support.waiting import until

ACES = ["t1-f", "t2-f"]


@pytest.fixture
async def table(sit, server, link):
    """A game over `link` whose socket is open, with one card drawn and two Aces to play."""
    table = await sit(stacked_deal(server, PENTA, t1="AS", t2="AH", t3="AD"), url=link.url)
    table.page.on("dialog", lambda warning: warning.accept())
    await table.play_by_keys("d")
    await table.settled(1)
    return table


async def stored_entries(page):
    return [key for key in await page.evaluate("Object.keys(localStorage)") if "unanswered" in key]


@pytest.mark.parametrize("fault", ["is_silent", "loses_answers"])
async def test_moves_outlive_a_reload_in_a_silent_outage(table, link, fault):
    setattr(link, fault, True)
    await table.play_by_keys(ACES)
    await table.page.wait_for_timeout(100)
    link.mend()
    await table.page.reload()
    state = await table.state()
    assert (state["version"], state["score"]) == (3, 2)
    assert await stored_entries(table.page) == []


async def test_moves_outlive_a_tab_that_the_browser_discards(table, link):
    """A discard ends the tab's process with no event, as this crash does."""
    context, url = table.page.context, table.page.url
    link.is_silent = True
    await table.play_by_keys(ACES)
    witness = await context.new_page()
    await witness.route("**/robots.txt", lambda route: route.fulfill(body=""))
    await witness.goto("/robots.txt")
    await witness.wait_for_function("localStorage.length === 2")
    session = await context.new_cdp_session(table.page)
    async with table.page.expect_event("crash"):
        ending = asyncio.create_task(session.send("Page.crash"))
    ending.cancel()
    link.mend()
    reopened = await Table(await context.new_page()).open(url)
    assert (await reopened.state())["score"] == 2


async def test_a_frozen_tab_sends_its_moves_when_it_resumes(server, link):
    async with bare_tab() as tab:
        await tab.send(
            "Page.navigate", url=link.url + stacked_deal(server, PENTA, t1="AS", t2="AH")
        )
        await until(lambda: tab.evaluate("window.table?.dataset.version === '0'"))
        await tab.evaluate("document.onfreeze = () => (window.wasFrozen = true)")
        link.is_silent = True
        for key in keys_for(ACES):
            await tab.send("Input.dispatchKeyEvent", type="keyDown", key=key, code=f"Digit{key}")
        await tab.send("Page.setWebLifecycleState", state="frozen")
        link.cut()
        link.mend()
        await tab.send("Page.setWebLifecycleState", state="active")
        await until(lambda: tab.evaluate("table.dataset.version === '2'"))
        assert await tab.evaluate("wasFrozen")
        assert await tab.evaluate("offline.textContent") == ""


async def test_offline_a_face_down_card_is_not_played_or_drawn_over(table, link):
    link.cut()
    await expect(table.page.locator("#offline")).to_contain_text("Offline")
    for pile in ("stock", "w", "stock", "stock"):
        await table.click(pile)
    await expect(table.page.locator("#toast")).to_contain_text("face down until the connection")
    await table.click("t1")
    assert await table.page.text_content("#moves") == "3"
    link.mend()
    state = await table.state()
    assert (state["version"], state["score"]) == (3, 1)


async def test_moves_that_lose_to_another_tab_are_counted(table, server, link):
    other = Table(await table.page.context.new_page())
    await other.open(f"{server.url}/game/{table.game}")
    link.cut()
    await table.play_by_keys(ACES)
    await other.play_by_keys(["t3-f"])
    await other.settled(2)
    link.mend()
    dialog = table.page.get_by_role("alertdialog", name="2 moves were not kept")
    await expect(dialog).to_contain_text("in another tab")
    assert await table.labels() == await other.labels()


async def test_a_move_that_misses_the_end_of_a_race_says_so_before_the_result(visit, new_bot):
    with racing.race_server() as server:
        async with Link(server.port) as link:
            rival, racer = new_bot(server), new_bot(server)
            race, (winning, own) = await racing.start([rival, racer])
            table = Table(await visit(url=link.url))
            await table.page.context.add_cookies(
                [{"name": k, "value": v, "url": link.url} for k, v in racer.cookies.items()]
            )
            await table.open(f"/game/{own}")
            link.cut()
            await table.play_by_keys("d")
            await rival.play(winning, racing.WINNING_LINE)
            await racing.finished(rival, race)
            link.mend()
            dialog = table.page.get_by_role("alertdialog", name="1 move was not kept")
            await expect(dialog).to_contain_text("The race had already ended.")
            await table.button("OK").click()
            await expect(table.page.locator("#result")).to_be_visible()
            await table.page.close()
