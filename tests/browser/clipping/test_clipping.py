"""Nothing is clipped or overlapping, on any page or dialog, at any of these sizes."""

import re
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

from benchmarks.pages import load
from games.urls import urlpatterns
from tests.support.processes.server import ROOT, Worker
from tests.support.racing import race_server

SCENES = [
    scene
    for path in sorted(Path(__file__).parents[1].glob("*/scenes.py"))
    for scene in import_module(f"tests.browser.{path.parent.name}.scenes").SCENES
]
FIND_FAULTS = Path(__file__).with_name("clipping.js").read_text()
# At 300% zoom, a 1440 by 900 window has a third of its CSS pixels.
SIZES = {"320": (320, 568), "390": (390, 844), "300% zoom": (480, 300), "1440": (1440, 900)}
NOT_PAGES = re.compile(r"^api/|\.(csv|js|png|svg|txt)$|^(healthz|metrics|logout|account/export)$")
TWO_FRAMES = """document.fonts.ready.then(() =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))"""


class Tour:
    def __init__(self, server, visit, new_bot):
        self.faults, self.routes, self.dialogs = [], set(), set()
        self.veteran = None  # The code of a player with a long record.
        self.new_bot = lambda: new_bot(server)
        self.pages, self.data = [], server.data
        self._server, self._visit = server, visit

    async def player(self, name):
        bot = self.new_bot()
        await bot.start("forty-thieves")
        assert (await bot.post("/api/me", {"name": name})).status_code == 200
        return bot

    async def page_of(self, bot, settings=None):
        url, permissions = self._server.url, ["clipboard-write"]
        page = await self._visit(
            "desktop", settings, url, reduced_motion="reduce", permissions=permissions
        )
        jar = [{"name": name, "value": value, "url": url} for name, value in bot.cookies.items()]
        await page.context.add_cookies(jar)
        self.pages.append(page)
        return page

    def note_route(self, address):
        try:
            self.routes.add(resolve(urlsplit(address).path).route)
        except Resolver404:
            self.routes.add("not found")

    async def check_paths(self, page, paths):
        for path in paths.split():
            await page.goto(path)
            await self.check(page)

    async def check(self, page):
        dialog = await page.evaluate("document.querySelector('dialog[open]')?.id")
        self.note_route(page.url)
        self.dialogs.add(dialog)
        for size, (width, height) in SIZES.items():
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate(TWO_FRAMES)
            place = f"{urlsplit(page.url).path} {dialog or ''} at {size}"
            self.faults += [f"{place}: {fault}" for fault in await page.evaluate(FIND_FAULTS)]


async def test_no_page_or_dialog_has_anything_clipped_or_overlapping(visit, new_bot):
    with race_server() as server, Worker({"SOLITAIRE_DATA_DIR": str(server.data_dir)}):
        tour = Tour(server, visit, new_bot)
        await tour.player("Veteran of many games")
        tour.veteran = load(server, games=5_000)
        for scene in SCENES:
            await scene(tour)
            while tour.pages:
                await tour.pages.pop().close()
    assert tour.faults == []

    routes = {str(each.pattern) for each in urlpatterns}
    assert {route for route in routes if not NOT_PAGES.search(route)} - tour.routes == set()
    templates = "".join(path.read_text() for path in (ROOT / "frontend").rglob("*.html"))
    assert set(re.findall(r'<dialog id="([^"]+)"', templates)) - tour.dialogs == set()


async def test_each_kind_of_fault_is_found(visit):
    page = await visit()
    await page.set_content("""
        <div style="width: 40px; overflow: hidden; white-space: nowrap">clipped text</div>
        <div style="width: 30px; overflow: hidden; text-overflow: ellipsis">Elided</div>
        <div style="width: 30px; overflow-wrap: anywhere">broken</div>
        <button>under</button><button style="margin-left: -20px">over</button>
        <p style="margin-left: 2000px">far</p>
    """)
    assert {
        "“clipped text” is cut off at the side",
        "“Elided” is cut off at the side",
        "“broken” breaks",
        "the control “under” overlaps the control “over”",
        "“far” is outside the window",
        "the page scrolls sideways",
    } <= set(await page.evaluate(FIND_FAULTS))
