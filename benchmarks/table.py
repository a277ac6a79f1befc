"""The cost of a frame while dragging, and the bytes that a first game loads.

python -m benchmarks.table [--frames N]
"""

import argparse
import asyncio
import json
import math
import statistics
from bisect import bisect_right
from typing import Any, NamedTuple

from playwright.async_api import Browser, Page

from tests.support.processes.browser import Table, chromium, new_visitor
from tests.support.processes.server import Server

THROTTLE = 4
FRAME_MS = 1000 / 60
DENSITIES = {"desktop": 2, "phone": 3}
_GAME = "/play/sixty-thieves/617"
_TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
_BARE_PAGE = """<meta name="viewport" content="width=device-width">
<div id="box" style="position:fixed;width:99px;height:140px;background:red;will-change:transform">
<script>onpointermove = (e) => (box.style.transform = `translate(${e.x}px, ${e.y}px)`)</script>"""


class Frames(NamedTuple):
    """Milliseconds on the page's main thread, for each frame of a drag."""

    script: list[float]  # Handling the pointer, and drawing.
    whole: list[float]  # The script plus the browser's hit test, style, paint and commit.


async def table_frames(browser: Browser, url: str, screen: str, frames: int) -> Frames:
    async with await new_visitor(
        browser, url, screen, device_scale_factor=DENSITIES[screen]
    ) as visitor:
        table = await Table(await visitor.new_page()).open(_GAME)
        await table.play_by_keys("d" * 50)  # With a long waste, there is the most to draw.
        legal = (await table.state())["legal"]  # A card with targets, so that they light up.
        source = next(move for move in legal if "-" in move).split("-")[0]
        await table.page.wait_for_timeout(1500)
        await table.page.mouse.move(*await table.point(source))
        return await _drag(browser, table.page, frames)


async def bare_frames(browser: Browser, url: str, screen: str, frames: int) -> Frames:
    """The browser's own cost: an empty page on which a box follows the pointer."""
    async with await new_visitor(
        browser, url, screen, device_scale_factor=DENSITIES[screen]
    ) as visitor:
        page = await visitor.new_page()
        await page.set_content(_BARE_PAGE)
        return await _drag(browser, page, frames)


async def _drag(browser: Browser, page: Page, frames: int) -> Frames:
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    width, height = await page.evaluate("[innerWidth, innerHeight]")
    await page.mouse.down()
    await browser.start_tracing(page=page, categories=_TRACED)
    for step in range(frames + 1):
        # A loop that crosses every column, the foundations and the waste.
        x, y = 0.5 + 0.42 * math.sin(step / 25), 0.5 + 0.38 * math.sin(step / 17)
        await page.mouse.move(x * width, y * height)
    return _busy_time_by_frame(json.loads(await browser.stop_tracing())["traceEvents"])


def _busy_time_by_frame(events: list[Any]) -> Frames:
    # The browser's own pages are in the trace too. The dragged one handles the most events.
    main = statistics.mode((e["pid"], e["tid"]) for e in events if e["name"] == "EventDispatch")
    events = [event for event in events if (event["pid"], event["tid"]) == main]
    ends = sorted(event["ts"] for event in events if event["name"] == "Commit")

    def by_frame(name: str) -> list[float]:
        busy = [0.0] * (len(ends) + 1)
        for event in events:
            if event["name"] == name:
                busy[bisect_right(ends, event["ts"])] += event.get("dur", 0) / 1000
        return busy[1:-1]

    return Frames(script=by_frame("FunctionCall"), whole=by_frame("RunTask"))


def _summary(costs: list[float]) -> str:
    p95 = statistics.quantiles(costs, n=20)[-1]
    return (
        f"median {statistics.median(costs):.1f} ms, p95 {p95:.1f} ms ({p95 / FRAME_MS:.2f} frames)"
    )


async def first_game_bytes(browser: Browser, url: str, screen: str, language: str = "en") -> int:
    """Everything over HTTP, headers included, from the home page until every card is drawn."""
    visitor = await new_visitor(browser, url, screen, locale=language)
    table = Table(await visitor.new_page())
    sizes: list[int] = []
    session = await visitor.new_cdp_session(table.page)
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    await session.send("Network.enable")
    await table.page.goto("/", wait_until="networkidle")
    await table.open(_GAME)
    for _ in range(96):
        await table.page.keyboard.press("d", delay=30)
    await table.page.wait_for_timeout(1000)
    await visitor.close()
    return sum(sizes)


async def main(frames: int) -> None:
    with Server() as server:
        async with chromium(is_whole=True) as browser:
            print(f"Chromium {browser.version}, CPU throttled {THROTTLE}× for the drag")
            for screen, density in DENSITIES.items():
                print(f"{screen} at {density}× density")
                for name, measure in (("table", table_frames), ("bare page", bare_frames)):
                    costs = await measure(browser, server.url, screen, frames)
                    print(f"  {name}, script: {_summary(costs.script)}")
                    print(f"  {name}, whole thread: {_summary(costs.whole)}")
            for language in ("en", "de"):
                loaded = await first_game_bytes(browser, server.url, "desktop", language)
                print(f"first game in {language}: {loaded / 1000:.0f} KB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=400)
    asyncio.run(main(parser.parse_args().frames))
