"""Visits every page and dialog, by the `scenes.py` of each feature."""

from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

SCENES = [
    scene
    for path in sorted(Path(__file__).parents[1].glob("*/scenes.py"))
    for scene in import_module(f"tests.browser.{path.parent.name}.scenes").SCENES
]
FIND_FAULTS = Path(__file__).with_name("clipping.js").read_text()
RECORD_TEXTS = Path(__file__).with_name("texts.js").read_text()
# At 300% zoom, a 1440 by 900 window has a third of its CSS pixels.
SIZES = {"320": (320, 568), "390": (390, 844), "300% zoom": (480, 300), "1440": (1440, 900)}
TWO_FRAMES = """document.fonts.ready.then(() =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))"""


class Tour:
    def __init__(self, server, visit, new_bot, language):
        self.language = language
        self.texts = {}  # Everything that a page has said, with the first place where it did.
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

    async def page_of(self, bot, settings=None, **options):
        url = self._server.url
        options = {"reduced_motion": "reduce", "permissions": ["clipboard-write"], **options}
        page = await self._visit("desktop", settings, url, locale=self.language, **options)
        await page.context.add_init_script(RECORD_TEXTS)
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
        assert await page.evaluate("document.documentElement.lang") == self.language, page.url
        for text in await page.evaluate("recordedTexts()"):
            self.texts.setdefault(text, urlsplit(page.url).path)
        for size, (width, height) in SIZES.items():
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate(TWO_FRAMES)
            place = f"{urlsplit(page.url).path} {dialog or ''} at {size}"
            self.faults += [f"{place}: {fault}" for fault in await page.evaluate(FIND_FAULTS)]
