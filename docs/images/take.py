"""Takes the screenshots in this folder again: python -m docs.images.take"""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import Browser

from tests.support.bot import Bot
from tests.support.lines import winning_line
from tests.support.processes.browser import Table, chromium, new_visitor
from tests.support.processes.server import Server

FOLDER = Path(__file__).parent
GAP = 40


async def shot(
    browser: Browser,
    url: str,
    variant: str,
    moves: int,
    screen: str,
    language: str = "en",
    **settings: object,
) -> Image.Image:
    number, line = winning_line(variant)
    async with await new_visitor(
        browser, url, screen, settings, device_scale_factor=1.5, locale=language
    ) as visitor:
        table = await Table(await visitor.new_page()).open(f"/play/{variant}/{number}")
        cookies = {each["name"]: each["value"] for each in await visitor.cookies()}
        async with Bot(url, cookies) as bot:
            await bot.play(table.game, line[:moves])
        await table.open(table.page.url)
        await table.page.wait_for_timeout(800)
        return Image.open(BytesIO(await table.page.screenshot()))


async def main() -> None:
    with Server() as server:
        async with chromium() as browser:
            desktop = await shot(browser, server.url, "sixty-thieves", 80, "desktop")
            phones = [
                await shot(browser, server.url, "sixty-thieves", 80, "phone"),
                await shot(browser, server.url, "penta", 112, "phone", felt="blue", back="gold"),
                await shot(browser, server.url, "klondike", 48, "phone", "de", felt="wine"),
            ]
    desktop.save(FOLDER / "table.webp", quality=82)
    width, height = phones[0].size
    row = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    for index, phone in enumerate(phones):
        row.paste(phone, (index * (width + GAP), 0))
    row.save(FOLDER / "phones.webp", quality=82)


if __name__ == "__main__":
    asyncio.run(main())
