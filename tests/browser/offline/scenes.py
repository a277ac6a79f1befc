"""The pages and dialogs of offline play, for `tests/browser/clipping`."""

from playwright.async_api import expect

from games.offline.kept_pages import release
from tests.browser.offline.device import GAME_PREFIX, hold_known_deal, store, stored_games
from tests.support.processes.browser import Table


async def offline_play(tour):
    page = await tour.page_of(await tour.player("Traveller"))
    await page.route_web_socket("**/ws/games/*", lambda socket: socket.close())
    for pattern in ("**/api/games/*", "**/api/offline/*"):
        await page.route(pattern, lambda route: route.abort())
    table = await Table(page).open("/play/golf?deal=any")
    await table.play_by_keys("d")
    await expect(page.locator("#offline-offer")).to_be_visible()
    # The tour has no service worker, and the link shows only with one.
    await page.evaluate("navigator.serviceWorker.__defineGetter__('controller', () => true)")
    await page.evaluate("dispatchEvent(new Event('offline'))")
    await tour.check(page)
    await hold_known_deal(page)
    await page.click("#offline-offer a")
    await expect(page.locator("#offline-bar")).to_be_visible()
    await table.settled(0)
    await table.play_by_keys("dd")
    await table.settled(2)
    await tour.check(page)

    async def check(path, shown):
        await page.goto(path)
        await expect(page.locator(shown)).to_be_visible()
        await tour.check(page)

    address, [game] = page.url, await stored_games(page)
    await check("/offline/golf", "#no-deal")
    await check("/offline/yukon", "#no-deal")
    await check("/offline", "#outbox")
    await check(f"/kept/{release()}/{tour.language}/rules/golf", "h1")
    await page.goto(address)
    await table.settled(2)
    await page.unroute("**/api/offline/*")
    await page.wait_for_url("**/game/*")
    await tour.check(page)

    key = "k" * 16
    await store(page, GAME_PREFIX + key, game | {"key": key, "log": "resign d"})
    await check(f"/offline/golf/1/{key}", "#refused")
    await check("/offline", "#outbox .error")


SCENES = [offline_play]
