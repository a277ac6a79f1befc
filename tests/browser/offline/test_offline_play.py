"""Playing with the server out of reach, and what becomes of those games afterwards."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.offline.device import (
    GAME_PREFIX,
    GOLF_WIN,
    NUMBER,
    prepared,
    store,
    stored_games,
    tap_golf,
)
from tests.support.processes.browser import Table, intercept
from tests.support.processes.server import NO_WORKER, Server

UPLOADED = re.compile(r"/game/\w+$")


@pytest.fixture
def device(visit, link):
    async def make(**options):
        return await prepared(await visit(url=link.url, service_workers="allow", **options))

    return make


async def test_a_whole_game_with_the_server_stopped_reaches_the_profile(visit):
    with Server(NO_WORKER) as server:
        first = await visit("phone", {"animation": "off"}, server.url, service_workers="allow")
        await prepared(first)
        server.stop()
        await first.goto("/")
        await expect(first.get_by_role("heading", level=1)).to_have_text("You are offline")
        await expect(first.get_by_text("5 new deals")).to_have_count(2)
        await first.get_by_role("link", name="Play Golf").click()
        table = Table(first)
        await table.settled(0)
        await expect(first.locator("#offline-bar")).to_contain_text("races and rankings will wait")
        await tap_golf(table, GOLF_WIN[:10])
        await table.button("Undo").click()
        await first.reload()
        await table.button("Redo").click()
        await table.settled(12)

        page = await first.context.new_page()
        await first.close()
        await page.goto("/")
        await page.get_by_role("link", name="Continue").click()
        table = Table(page)
        await table.settled(12)
        await tap_golf(table, GOLF_WIN[10:])
        await expect(page.locator("#result-title")).to_have_text("You won!")
        await expect(page.locator("#result-replay")).to_be_hidden()

        server.start()
        await expect(page).to_have_url(UPLOADED, timeout=15_000)
        await expect(page.locator("#result-time")).to_have_text("Played offline")
        state = await table.state()
        assert (state["status"], state["moves"], state["number"]) == ("won", len(GOLF_WIN), NUMBER)
        assert await stored_games(page) == []
        await page.goto("/")
        await page.get_by_role("link", name="Your profile").click()
        await expect(page.locator(f"a[href*='{state['game']}']").first).to_be_visible()


async def test_two_tabs_and_a_cut_upload_make_one_game_that_goes_on(device, link):
    one = await device()
    link.cut()
    await one.open("/play/golf")
    address = one.page.url
    two = await Table(await one.page.context.new_page()).open(address)
    for version, table in enumerate((one, two, one), start=1):
        await table.play_by_keys("d")
        await one.settled(version)
        await two.settled(version)
    await two.page.close()

    async def lose_the_answer(route):
        codes.append((await (await route.fetch()).json())["game"])
        if len(codes) == 1:
            return await route.abort()
        if len(codes) == 2:  # A move while the upload is on its way.
            await one.play_by_keys("d")
        return await route.continue_()

    codes = []
    await intercept(one.page, "**/api/offline/games", lose_the_answer)
    link.mend()
    await expect(one.page).to_have_url(UPLOADED)
    assert codes == [one.game] * 3
    await one.play_by_keys("du")
    await one.settled(6)
    assert (await one.state())["moves"] == 4
    await one.page.goto(address)
    await expect(one.page).to_have_url(f"/game/{codes[0]}")


async def test_a_ranked_game_waits_while_a_refused_one_stays_until_it_is_discarded(device, link):
    table = await device()
    page, ranked = table.page, table.page.url
    await intercept(page, "**/api/games", lambda route: route.abort())
    await page.goto("/play/golf")
    await expect(page.locator("#failed-offline")).to_be_visible()
    await table.open(ranked)
    link.cut()
    await table.play_by_keys("d")
    await expect(page.locator("#offline-offer")).to_contain_text("A ranked game must wait")
    await page.get_by_role("link", name="Play an offline game meanwhile").click()
    await expect(page.locator("#offline-bar")).to_be_visible()
    await table.settled(0)
    await table.play_by_keys("d")
    await table.settled(1)
    await page.goto("/play/golf")
    await expect(page.get_by_role("button", name="Play one again")).to_be_visible()
    await page.goto("/play/yukon")
    await expect(page.get_by_role("link", name="Play Penta", exact=True)).to_be_visible()
    await page.goto(ranked)
    await expect(page.get_by_text("This game is safe on the site")).to_be_visible()
    [game] = await stored_games(page)
    await store(page, GAME_PREFIX + game["key"], game | {"log": "d t1-t2"})

    link.mend()
    await table.settled(1)  # It has opened by itself, and has sent its draw.
    await page.goto("/")
    await expect(page.locator("#outbox")).to_contain_text("Move 2 (t1-t2) was refused")
    await page.reload()
    await page.get_by_role("button", name="Discard").click()
    await table.button("Discard").click()
    await expect(page.locator("#outbox")).to_be_hidden()
    assert await stored_games(page) == []


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No') } })",
        "navigator.serviceWorker.register = () => Promise.reject(new Error('No'))",
    ],
    ids=["storage", "worker"],
)
async def test_a_browser_that_refuses_plays_online(visit, refusal):
    page = await visit(service_workers="allow")
    await page.add_init_script(refusal)
    await page.clock.install()
    table = await Table(page).open("/play/penta?deal=any")
    await page.clock.fast_forward(2000)
    await page.wait_for_load_state("networkidle")
    await table.play_by_keys("dd")
    assert (await table.state())["moves"] == 2
    assert await page.evaluate("caches.keys()") == []
