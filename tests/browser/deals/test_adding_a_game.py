"""Follows docs/adding-a-game.md to the letter."""

import json
import re
import shutil
import subprocess

import pytest
from playwright.async_api import expect

from tests.support.processes.axe import findings
from tests.support.processes.browser import Table
from tests.support.processes.server import NO_WORKER, ROOT, SOLITAIRE, Server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A copy of the source, with the example added to the file that the page names."""
    copy = tmp_path_factory.mktemp("source")
    for package in ("frontend", "games", "solitaire_site"):
        shutil.copytree(ROOT / package, copy / package)
    [example] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text(), re.S
    )
    with (copy / "games/engine/variants/klondike.py").open("a") as variants:
        variants.write(example)
    with Server(NO_WORKER | {"PYTHONPATH": str(copy)}) as running:
        yield running


async def test_the_new_game_has_its_pages(site, visit):
    page = await visit(url=site.url)
    await page.goto("/games")
    offer = page.get_by_role("listitem").filter(has_text="Westcliff")
    await expect(offer).to_contain_text("ten short columns")
    await offer.get_by_role("link", name="Rules").click()
    for sentence in (
        "A face-down card turns up by itself once nothing covers it.",
        "30 cards are dealt to 10 columns, 20 of them face down. The other 22 are the stock.",
        "Columns build down in alternating colours. Nothing goes on an Ace.",
    ):
        await expect(page.locator("main")).to_contain_text(sentence)
    assert await findings(page) == []
    for path in ("/races", "/leaderboards/westcliff"):
        await page.goto(path)
        await expect(page.locator("main")).to_contain_text("Westcliff")


async def test_the_new_game_can_be_played_and_shared(site, visit):
    table = await Table(await visit("phone", url=site.url)).open("/play/westcliff/1")
    before = await table.state()
    move = next(move for move in before["legal"] if move != "d")
    source, target = move.split("-")
    await table.play_by_mouse([move])
    await table.settled(1)
    assert (await table.state())["piles"][target][-1] == before["piles"][source][-1]

    preview = await table.page.request.get(f"/deal/{before['deal']}/preview.png")
    assert (await preview.body()).startswith(b"\x89PNG")


def test_the_solver_wins_the_new_game(site):
    command = [*SOLITAIRE, "solve", "westcliff", "1", "2", "3", "--json"]
    done = subprocess.run(
        command, env=site.env, cwd=site.folder, capture_output=True, text=True, check=True
    )
    assert "winnable" in [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
