"""A browser that is ready for offline play, and what it keeps."""

import asyncio
import json

from games.engine.variants import find_variant
from games.offline import deals
from tests.support.processes.browser import Table
from tests.support.processes.server import ROOT

NUMBER, _LINE = (ROOT / "tests/data/wins/golf.txt").read_text().splitlines()[:2]
GOLF_WIN = _LINE.split()
GAME_PREFIX, DEALS_PREFIX = "patience-hall.offline.game.", "patience-hall.offline.deals."
CACHED = """async () => {
    const found = {};
    for (const name of await caches.keys())
        found[name] = (await (await caches.open(name)).keys()).map((each) => each.url);
    return found;
}"""


async def until(page, script, seconds=30):
    """`wait_for_function` needs eval, which the site's policy forbids."""
    async with asyncio.timeout(seconds):
        while not await page.evaluate(script):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def prepared(page):
    """After one game of Golf online. The next offline deal of Golf is that of `GOLF_WIN`."""
    table = await Table(page).open("/play/golf?deal=any")
    await until(page, f"navigator.serviceWorker.controller && localStorage['{DEALS_PREFIX}golf']")
    await hold_known_deal(page)
    return table


async def hold_known_deal(page):
    deal = deals._view(find_variant("golf"), NUMBER, None)
    await store(page, f"{DEALS_PREFIX}golf", [deal])


async def store(page, name, value):
    text = json.dumps({"format": 1, "value": value})
    await page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, text])


async def stored_games(page):
    entries = await page.evaluate("({ ...localStorage })")
    return [
        json.loads(text)["value"] for name, text in entries.items() if name.startswith(GAME_PREFIX)
    ]


async def tap_golf(table, moves):
    for move in moves:
        await table.tap("stock" if move == "d" else move.partition("-")[0])
        await table.settled()
