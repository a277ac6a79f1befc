"""Follows docs/adding-a-game.md to the letter."""

import json
import re
import subprocess

import pytest
from playwright.async_api import expect

from tests.support.axe import findings
from tests.support.browser import Table
from tests.support.server import ROOT, Server, patched_solitaire

[EXAMPLE] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text(), re.S)
WITH_THE_EXAMPLE = patched_solitaire(
    f"from games.engine import variants\nexec({EXAMPLE!r}, vars(variants))"
)


@pytest.fixture(scope="module")
def site():
    # A worker is a process of its own, which the patch would not reach.
    with Server({"SOLITAIRE_WORKERS": "0"}, WITH_THE_EXAMPLE) as running:
        yield running


async def test_the_new_game_has_its_pages(site, visit):
    page = await visit(url=site.url)
    await page.goto("/")
    offer = page.get_by_role("region", name="More games").get_by_role("region", name="High Road")
    await expect(offer).to_contain_text("Columns climb")
    await offer.get_by_role("link", name="Rules").click()
    for sentence in (
        "Foundations build down by suit, from a King to an Ace.",
        "Each of the 7 columns is dealt 3 cards, face up. The other 31 are the stock.",
        "Columns build up in any suit. Nothing goes on a King.",
    ):
        await expect(page.locator("main")).to_contain_text(sentence)
    assert await findings(page) == []
    for path in ("/daily", "/races", "/leaderboards/high-road"):
        await page.goto(path)
        await expect(page.locator("main")).to_contain_text("High Road")


async def test_the_new_game_can_be_played_and_shared(site, visit):
    table = await Table(await visit("phone", url=site.url)).open("/play/high-road/1")
    before = await table.state()
    move = next(move for move in before["legal"] if move != "d")
    source, target = move.split("-")
    await table.play_by_mouse([move])
    await table.settled(1)
    assert (await table.state())["piles"][target][-1] == before["piles"][source][-1]

    preview = await table.page.request.get(f"/deal/{before['deal']}/preview.png")
    assert (await preview.body()).startswith(b"\x89PNG")


def test_the_solver_wins_the_new_game(site):
    command = [*WITH_THE_EXAMPLE, "solve", "high-road", "1", "2", "3", "--json"]
    done = subprocess.run(command, env=site.env, capture_output=True, text=True, check=True)
    assert "winnable" in [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
