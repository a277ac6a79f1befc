"""The pages and dialogs of offline play, for `tests/browser/clipping`."""

from playwright.async_api import expect

from games.offline.kept_pages import release
from tests.browser.offline.device import GAME_PREFIX, hold_known_deal, store, stored_games
from tests.support.processes.browser import Table


async def offline_play(tour):
    page = await tour.page_of(await tour.player("Traveller"))
    await page.route("**/api/offline/*", lambda route: route.abort())
    await page.goto("/offline")
    language = await page.get_attribute("html", "lang")
    await hold_known_deal(page)
    table = await Table(page).open("/offline/golf")
    await table.play_by_keys("dd")
    await table.settled(2)
    await tour.check(page)

    [game] = await stored_games(page)
    refused = {"key": "refused", "refusal": "This game went on in another way, perhaps in a tab"}
    await store(page, f"{GAME_PREFIX}refused", game | refused)
    for path, shown in (
        ("/offline", "#outbox"),
        (f"/kept/{release()}/{language}/home", "#outbox"),
        ("/offline/golf/1/refused", "#refused"),
        ("/offline/golf", "#no-deal"),
        ("/offline/yukon", "#no-deal"),
    ):
        await page.goto(path)
        await expect(page.locator(shown)).to_be_visible()
        await tour.check(page)


SCENES = [offline_play]
