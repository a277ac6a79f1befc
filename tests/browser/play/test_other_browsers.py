"""One short game in each of the other two browser engines."""

import pytest

from games.engine.variants import PENTA
from tests.support.lines import winning_line
from tests.support.processes.browser import keys_for
from tests.support.processes.other_browsers import firefox, webkit

WATCH_FOR_ERRORS = """(
    (window.errors = []),
    addEventListener("error", (event) => errors.push(event.message)),
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason))),
    null
)"""
# The middle of the first column's top card, on the canvas.
CARD_IS_DRAWN = """(() => {
    const card = document.querySelector("[data-pile=t1]");
    const at = [card.offsetLeft + card.offsetWidth / 2, card.offsetTop + card.offsetHeight / 2];
    const [x, y] = at.map((n) => n * devicePixelRatio);
    return board.getContext("2d").getImageData(x, y, 1, 1).data[3] === 255;
})()"""
BY_MOUSE = 6


def at_version(version):
    return f"document.querySelector('#table[data-version=\"{version}\"]')"


@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_a_game_is_won_by_mouse_and_keys_across_a_reload(server, launch):
    number, line = winning_line(PENTA.id)
    async with launch() as window:
        await window.goto(f"{server.url}/play/penta/{number}")
        await window.wait_for(f"{at_version(0)} && {CARD_IS_DRAWN}")
        await window.drag("[data-do=intro-skip]")
        for version, move in enumerate(line[:BY_MOUSE], start=1):
            piles = ["stock"] if move == "d" else move.split("-")
            await window.drag(*(f"[data-pile={'f1' if pile == 'f' else pile}]" for pile in piles))
            await window.wait_for(at_version(version))

        await window.goto(await window.evaluate("location.href"))
        await window.wait_for(at_version(BY_MOUSE))
        await window.evaluate(WATCH_FOR_ERRORS)
        await window.press(keys_for(line[BY_MOUSE:]))
        await window.wait_for("document.querySelector('#result').open")
        shown = (
            "['title', 'score'].map((id) => document.querySelector('#result-' + id).textContent)"
        )
        assert await window.evaluate(shown) == ["You won!", "104"]
        assert await window.evaluate("errors") == []
