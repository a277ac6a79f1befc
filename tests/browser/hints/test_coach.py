import pytest
from playwright.async_api import expect

from games.engine.variants import SIXTY_THIEVES
from tests.support.processes.axe import findings
from tests.support.stacked import stacked_deal

STILL = {"reduced_motion": "reduce"}
COMPILING_MS = 120_000  # The first worker on a machine compiles the coach.


@pytest.mark.parametrize("screen", ["desktop", "phone"])
async def test_a_hint_gives_its_reason_and_the_solver_is_a_second_step(sit, screen):
    table = await sit("/play/sixty-thieves/1", screen, **STILL)
    advice = table.page.locator("#advice")
    await table.button("Hint").click()
    await expect(table.page.get_by_role("dialog")).to_contain_text("sees only what you see")
    await table.button("Ask the coach").click()
    await expect(advice).to_contain_text("Ace of", timeout=COMPILING_MS)
    await expect(table.page.locator("#advice-detail")).not_to_be_empty()
    assert await findings(table.page) == []
    await table.button("Play it").click()
    await table.settled(1)
    state = await table.state()
    assert (state["score"], state["clean"]) == (1, False)

    await advice.get_by_role("button", name="Solver sees hidden cards").click()
    await expect(advice).to_contain_text("line")
    await table.page.keyboard.press("Escape")
    await table.button("Hint").click()
    await expect(advice).to_have_attribute("data-tone", "coach")


async def test_what_can_move_lights_the_playable_cards_and_keeps_the_game_clean(sit, server):
    tops = {f"t{n}": f"K{'SHCD'[n % 4]}" for n in range(4, 13)}
    deal = stacked_deal(server, SIXTY_THIEVES, stock="7C", t1="8D", t2="9D", t3="3S", **tops)
    table = await sit(deal, **STILL)

    async def colours():
        return [await table.pixel(await table.point(pile)) for pile in ("t1", "t2")]

    before = await colours()
    await table.button("What can move?").click()
    await expect(table.page.locator("#toast")).to_have_text("Can move: 8 of diamonds.")
    lit = await colours()
    assert (lit[0] != before[0], lit[1] == before[1]) == (True, True)
    await table.play_by_keys("d")
    await table.settled(1)
    assert await colours() == before
    assert (await table.state())["clean"]
