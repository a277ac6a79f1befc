"""The cost of a frame while dragging, and the bytes that a first game loads.

python -m benchmarks.table [--frames N]
"""

import argparse
import asyncio
import json
import math
import statistics
from bisect import bisect_right
from collections import Counter
from typing import Any

from playwright.async_api import Browser

from tests.support.browser import Table, chromium, new_visitor
from tests.support.server import Server

THROTTLE = 4
FRAME_MS = 1000 / 60
DENSITIES = {"desktop": 2, "phone": 3}
_GAME = "/play/sixty-thieves/617"


async def frame_costs(browser: Browser, url: str, screen: str, frames: int) -> list[float]:
    """Milliseconds that the page's main thread was busy in each frame of a drag.

    That is every task between two frames: input, script, style, and painting the canvas.
    """
    visitor = await new_visitor(browser, url, screen, device_scale_factor=DENSITIES[screen])
    table = await Table(await visitor.new_page()).open(_GAME)
    page = table.page
    await table.play_by_keys("d" * 50)  # With a long waste, there is the most to draw.
    await table.settled(50)
    await page.wait_for_timeout(1500)
    session = await visitor.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})

    width, height = await page.evaluate("[innerWidth, innerHeight]")
    legal = (await table.state())["legal"]  # A card with targets, so that they light up.
    await page.mouse.move(*await table.point(next(m for m in legal if "-" in m).split("-")[0]))
    await page.mouse.down()
    await browser.start_tracing(
        page=page, categories=["disabled-by-default-devtools.timeline", "devtools.timeline"]
    )
    for step in range(frames + 1):
        # A loop that crosses every column, the foundations and the waste.
        x, y = 0.5 + 0.42 * math.sin(step / 25), 0.5 + 0.38 * math.sin(step / 17)
        await page.mouse.move(x * width, y * height)
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    await visitor.close()
    return _busy_time_by_frame(events)


def _busy_time_by_frame(events: list[Any]) -> list[float]:
    drawn = [event for event in events if event["name"] == "Commit"]
    threads = Counter((event["pid"], event["tid"]) for event in drawn)
    thread = threads.most_common(1)[0][0]
    ends = sorted(event["ts"] for event in drawn if (event["pid"], event["tid"]) == thread)
    busy = [0.0] * (len(ends) + 1)
    for event in events:
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread:
            busy[bisect_right(ends, event["ts"])] += event.get("dur", 0) / 1000
    return busy[1:-1]


async def first_game_bytes(browser: Browser, url: str, screen: str) -> int:
    """Everything over HTTP, headers included, from the home page until every card is drawn."""
    visitor = await new_visitor(browser, url, screen)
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
        async with chromium() as browser:
            print(f"Chromium {browser.version}, CPU throttled {THROTTLE}× for the drag")
            for screen, density in DENSITIES.items():
                costs = await frame_costs(browser, server.url, screen, frames)
                p95 = statistics.quantiles(costs, n=20)[-1]
                loaded = await first_game_bytes(browser, server.url, screen)
                print(
                    f"{screen} at {density}×: median frame {statistics.median(costs):.1f} ms, "
                    f"p95 {p95:.1f} ms = {p95 / FRAME_MS:.2f} of a 60 Hz frame "
                    f"({len(costs)} frames); first game {loaded / 1000:.0f} KB"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=400)
    asyncio.run(main(parser.parse_args().frames))
