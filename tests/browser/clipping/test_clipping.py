"""No page or dialog has anything clipped or overlapping, or any text that is not marked.

The tour runs in German, whose words are long, and in a pseudo-locale as wide as English.
CLIPPING_LANGUAGES can name others.
"""

import os
import re
from zoneinfo import available_timezones

import pytest

from benchmarks.pages import load
from games.urls import urlpatterns
from tests.browser.clipping.tour import FIND_FAULTS, RECORD_TEXTS, SCENES, Tour
from tests.languages.catalogues import PSEUDO, pseudo, write_pseudo_locale
from tests.support.processes.server import ROOT, Worker
from tests.support.racing import race_server

LANGUAGES = os.environ.get("CLIPPING_LANGUAGES", f"de {PSEUDO}").split()
NOT_PAGES = re.compile(r"^api/|\.(csv|js|png|svg|txt)$|^(healthz|metrics|logout|account/export)$")
# What is the same in every language: the site's name, addresses, codes and a deal's short code.
UNTRANSLATED = r"Patience Hall|UTC|https?://\S+|\b[a-z0-9]{12}\b|\b[A-Z0-9]{4}\b"


def unmarked(texts, names=()):
    """Those that have a Latin vowel without an accent, outside people's own names."""
    known = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), UNTRANSLATED])
    pattern = re.compile(known)
    return [text for text in texts if re.search("[aeiouyAEIOUY]", pattern.sub("", text))]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_page_and_dialog(visit, new_bot, tmp_path, language):
    write_pseudo_locale(tmp_path)
    env = {"EXTRA_LOCALES": str(tmp_path)} if language == PSEUDO else {}
    with race_server(env) as server, Worker({"SOLITAIRE_DATA_DIR": str(server.data_dir)}):
        tour = Tour(server, visit, new_bot, language)
        await tour.player("Veteran of many games")
        tour.veteran = load(server, games=5_000)
        for scene in SCENES:
            await scene(tour)
            while tour.pages:
                await tour.pages.pop().close()
        tables = ("player WHERE computer IS NULL", "club", "tournament", "clubevent")
        rows = server.data.query(" UNION ".join(f"SELECT name FROM games_{t}" for t in tables))
    if language == PSEUDO:
        names = {*(name for (name,) in rows if name), *available_timezones()}
        tour.faults += [f"{tour.texts[text]}: {text!r}" for text in unmarked(tour.texts, names)]
    assert not tour.faults, "\n".join(tour.faults)

    routes = {str(each.pattern) for each in urlpatterns}
    assert {route for route in routes if not NOT_PAGES.search(route)} - tour.routes == set()
    templates = "".join(path.read_text() for path in (ROOT / "frontend").rglob("*.html"))
    assert set(re.findall(r'<dialog id="([^"]+)"', templates)) - tour.dialogs == set()


async def test_each_kind_of_unmarked_text_is_found(visit):
    page = await visit()
    await page.evaluate(RECORD_TEXTS)
    await page.evaluate(
        """(marked) => {
        document.body.innerHTML = `<p hidden>Hidden</p><p title="Tip">${marked} Ada</p><b>Gone</b>`;
        document.createElement("canvas").getContext("2d").fillText("Painted", 0, 0);
    }""",
        pseudo("Marked"),
    )
    await page.evaluate("document.querySelector('b').remove()")
    texts = await page.evaluate("recordedTexts()")
    assert sorted(unmarked(texts, ["Ada"])) == ["Gone", "Hidden", "Painted", "Tip"]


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
