import re

import pytest
from playwright.async_api import expect

from games.engine.variants import VARIANTS
from tests.support.coached import coached_line
from tests.support.processes.axe import findings
from tests.support.tables import dealt, played


@pytest.mark.parametrize(("screen", "variant"), [("desktop", "sixty-thieves"), ("phone", "penta")])
async def test_lose_a_game_see_a_mistake_and_try_again_from_there(sit, screen, variant):
    line = coached_line(variant, 4, 1)
    if played(dealt(VARIANTS[variant], 4), line).status == "playing":
        line = [*line, "resign"]
    table = await sit(f"/play/{variant}/4", screen, after=line, reduced_motion="reduce")
    page, game = table.page, table.game
    await page.get_by_role("link", name="Analysis").click()
    panel = page.locator("#analysis")
    await expect(panel).to_contain_text("From this opening the coach expects", timeout=60_000)
    await expect(panel.get_by_role("img", name="The expected score")).to_be_visible()
    assert await findings(page) == []

    async with page.expect_response("**/analysis") as asked:
        await page.reload()
    answer = await asked.value
    mistake = next(each for each in (await answer.json())["mistakes"] if each["better"] != ["d"])
    await table.button(f"Move {mistake['moves'] + 1}").click()
    await expect(panel).to_contain_text(mistake["reason"])
    await expect(page.locator("#moves")).to_have_text(str(mistake["moves"]))
    await expect(page.locator("#hint-arrow")).to_be_visible()
    assert await findings(page) == []
    await table.button("Play it out").click()
    end = mistake["moves"] + sum(move != "d" for move in mistake["better"])
    await expect(page.locator("#moves")).to_have_text(str(end), timeout=60_000)
    await table.button("Back to the game").click()
    await expect(page.locator("#moves")).to_have_text(str(mistake["moves"]))

    await table.button("Try again from here").click()
    await page.wait_for_url(re.compile(r"/game/\w+$"))
    await table.settled(mistake["version"])
    await table.play_by_mouse(mistake["better"][:1])
    await table.settled(mistake["version"] + 1)
    state = await table.state()
    assert (state["game"] != game, state["clean"]) == (True, False)


async def test_a_long_win_at_freecell_is_set_against_par_and_analysed_in_moves(sit):
    line = coached_line("freecell", 5, 3)
    page = (await sit("/play/freecell/5", after=line, reduced_motion="reduce")).page
    await expect(page.locator("#result-par + small")).to_contain_text("moves over", timeout=60_000)
    await page.get_by_role("link", name="Analysis").click()
    panel = page.locator("#analysis")
    await expect(panel).to_contain_text(f"This game took {len(line)}.", timeout=60_000)
    await expect(panel.get_by_role("img", name="The moves needed to win")).to_be_visible()
    await panel.get_by_role("button", name="Move ").first.click()
    await expect(panel).to_contain_text(re.compile(r"cost about \d+ moves"))
    assert await findings(page) == []
