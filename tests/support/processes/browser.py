"""A real Chromium, and the table as a player meets it: through pointer, keys and labels."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import httpx
from playwright.async_api import Browser, BrowserContext, Locator, Page, async_playwright
from websockets.asyncio.client import ClientConnection, connect

from games.engine.variants import VARIANTS
from tests.support.processes.process import Process
from tests.support.processes.programs import find_chromium, find_headless_shell, require_font

Point = tuple[float, float]

SCREENS: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True},
}
# A name for loopback that the browser does not treat as a secure origin.
PLAIN_HOST = "hall.test"
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
]
_FONT_CONFIG = Path(__file__).with_name("fonts.conf")
# After following a link, Playwright would press a button before the page's modules have run.
_CLICKS_WAIT_FOR_SCRIPTS = """if (document.readyState === "loading") {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { pointer-events: none }");
    document.adoptedStyleSheets = [sheet];
    addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""
_COLUMN_KEYS = "1234567890-="


@asynccontextmanager
async def chromium(*, is_whole: bool = False) -> AsyncIterator[Browser]:
    """It knows one wide font, so that a layout test gives the same result on every machine.

    Only the whole browser fetches icons and manifests, as a player's does.
    """
    program = find_chromium() if is_whole else find_headless_shell()
    require_font()
    env: Any = {**os.environ, "FONTCONFIG_FILE": str(_FONT_CONFIG)}
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=program, args=_FLAGS, env=env)


class _Chromium(Process):
    def command(self) -> list[str]:
        options = ["--headless", "--no-first-run", f"--remote-debugging-port={self.port}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.append("--no-sandbox")  # It does not start as root otherwise.
        return [find_chromium(), *_FLAGS, *options, f"--user-data-dir={self.folder}", "about:blank"]


class BareTab:
    """A tab that can be frozen. Playwright keeps its own tabs in front, where none freezes."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    async def send(self, method: str, **params: object) -> Any:
        await self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        async with asyncio.timeout(60):
            return json.loads(await self._socket.recv())["result"]

    async def evaluate(self, expression: str) -> Any:
        return (await self.send("Runtime.evaluate", expression=expression))["result"].get("value")


@asynccontextmanager
async def bare_tab() -> AsyncIterator[BareTab]:
    with _Chromium() as process:
        async with httpx.AsyncClient(timeout=60, trust_env=False) as client:
            tab = (await client.put(f"http://127.0.0.1:{process.port}/json/new")).json()
        async with connect(tab["webSocketDebuggerUrl"], proxy=None) as socket:
            yield BareTab(socket)


async def new_visitor(
    browser: Browser, url: str, screen: str = "desktop", settings: Any = None, **options: Any
) -> BrowserContext:
    """A browser profile that starts with these settings, and past the introduction.

    It fetches nothing for offline play unless it is given `service_workers="allow"`.
    """
    options.setdefault("service_workers", "block")
    stored = {"name": "patience-hall.settings"}
    stored["value"] = json.dumps({"introsSeen": " ".join(VARIANTS), **(settings or {})})
    state: Any = {"cookies": [], "origins": [{"origin": url, "localStorage": [stored]}]}
    visitor = await browser.new_context(
        base_url=url, storage_state=state, **SCREENS[screen] | options
    )
    if options.get("java_script_enabled", True):
        await visitor.add_init_script(_CLICKS_WAIT_FOR_SCRIPTS)
    return visitor


async def intercept(page: Page, pattern: str, handler: Any) -> None:
    """`page.route` for a page that is open. That alone lets the next request through at times."""
    await page.route(pattern, handler)
    await page.route("**/interception-probe", lambda route: route.fulfill(status=204))
    probe = "async () => { while ((await fetch('/interception-probe')).status !== 204); }"
    async with asyncio.timeout(30):
        await page.evaluate(probe)


def keys_for(moves: Iterable[str]) -> str:
    piles = (pile for move in moves for pile in move.split("-"))
    return "".join(_COLUMN_KEYS[int(pile[1:]) - 1] if pile[0] == "t" else pile[0] for pile in piles)


class Table:
    def __init__(self, page: Page) -> None:
        self.page = page

    async def open(self, path: str) -> "Table":
        await self.page.goto(path)
        await self.settled()
        return self

    @property
    def game(self) -> str:
        return self.page.url.rsplit("/", 1)[1]

    def pile(self, name: str) -> Locator:
        return self.page.locator(f"[data-pile={name}]")

    def button(self, name: str) -> Locator:
        """The visible button of this name, in the open dialog if there is one."""
        found = self.page.get_by_role("button", name=name, exact=True)
        return found.and_(self.page.locator("dialog[open] *, body:not(:has(dialog[open])) *"))

    async def settled(self, version: int | None = None) -> None:
        """Wait until the server has answered everything, or has reached a version."""
        wanted = ':not([data-version=""])' if version is None else f'[data-version="{version}"]'
        await self.page.wait_for_selector(f"#table[data-version]{wanted}", state="attached")

    async def state(self) -> Any:
        """What the server has stored."""
        await self.settled()
        return await self.page.evaluate(f"fetch('/api/games/{self.game}').then((r) => r.json())")

    async def labels(self) -> list[str]:
        script = "(all) => all.map((each) => each.ariaLabel)"
        found: list[str] = await self.page.eval_on_selector_all("[data-pile]", script)
        return found

    async def box(self, pile: str) -> Any:
        """The pile's top card, or its empty slot."""
        script = f"document.querySelector('[data-pile={pile}]').getBoundingClientRect().toJSON()"
        return await self.page.evaluate(script)

    async def point(self, pile: str) -> Point:
        box = await self.box(pile)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def click(self, pile: str) -> None:
        await self.page.mouse.click(*await self.point(pile))

    async def tap(self, pile: str) -> None:
        await self.page.touchscreen.tap(*await self.point(pile))

    async def drag(self, source: str | Point, target: str | Point, *, drop: bool = True) -> None:
        start = await self.point(source) if isinstance(source, str) else source
        end = await self.point(target) if isinstance(target, str) else target
        await self.page.mouse.move(*start)
        await self.page.mouse.down()
        await self.page.mouse.move(*end)
        if drop:
            await self.page.mouse.up()

    async def play_by_mouse(self, moves: Iterable[str]) -> None:
        for move in moves:
            # A card dropped on any foundation goes to one that takes it.
            piles = ["f1" if pile == "f" else pile for pile in move.split("-")]
            await (self.click("stock") if move == "d" else self.drag(*piles))

    async def play_by_keys(self, moves: Iterable[str]) -> None:
        for key in keys_for(moves):
            await self.page.keyboard.press(key)

    async def pixel(self, point: Point, canvas: str = "#board") -> list[int]:
        """The canvas's red, green, blue and alpha there, one frame from now."""
        script = """async ([x, y, selector]) => {
            await new Promise(requestAnimationFrame);
            const canvas = document.querySelector(selector);
            const box = canvas.getBoundingClientRect();
            const at = [x - box.x, y - box.y].map((n) => n * devicePixelRatio);
            return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
        }"""
        found: list[int] = await self.page.evaluate(script, [*point, canvas])
        return found
