import re

import pytest
from playwright.async_api import expect

from games.engine.variants import VARIANTS
from tests.support.lines import winning_line
from tests.support.processes.browser import Table

ENDING = 40  # One test plays a whole game. The others play this many moves, up to the win.


async def near_the_end(sit, variant, *arguments):
    """A table, the number of moves made on it, and the moves that win from there."""
    number, line = winning_line(variant)
    made = min(len(line) - ENDING, len(line) - 1 - line[::-1].index("d"))  # A draw is left.
    table = await sit(f"/play/{variant}/{number}", *arguments, after=line[:made])
    return table, made, line[made:]


async def test_win_by_mouse_then_a_friend_plays_the_link_and_sees_both_scores(visit):
    variant = "sixty-thieves"
    number, line = winning_line(variant)
    cards = str(VARIANTS[variant].goal)
    page = await visit(permissions=["clipboard-read", "clipboard-write"])
    await page.goto("/")
    await page.get_by_role("combobox", name="Game").select_option(variant)
    await page.get_by_role("textbox", name="Deal number").fill(f" #{number}")
    await page.keyboard.press("Enter")
    table = Table(page)
    await table.settled()
    await expect(page).to_have_url(re.compile(r"/game/\w+$"))
    opening = await table.labels()

    await table.play_by_mouse(line)
    await expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    await expect(page.locator("#result-score")).to_have_text(cards)
    await expect(page.locator("#result-moves")).to_have_text(f"{len(line)} moves")
    await expect(page.locator("#result-rank")).to_contain_text("on this deal")
    await table.button("Change name").click()
    await page.keyboard.type(f"<b>Ada</b> {variant}\n")
    await expect(page.locator("#result tr.mine")).to_contain_text(f"<b>Ada</b> {variant}")
    await table.button("Share").click()
    await expect(page.locator("#toast")).to_have_text("Link copied")
    shared = await page.evaluate("navigator.clipboard.readText()")

    friend = Table(await visit())
    await friend.page.goto(shared)
    await friend.page.get_by_role("link", name="I know how to play").click()
    await friend.settled()
    assert await friend.labels() == opening
    await friend.play_by_mouse(line[:40])
    score = (await friend.state())["score"]
    await friend.button("Menu").click()
    await friend.button("End game").click()
    await friend.button("End game").click()
    await expect(friend.page.locator("#result tr.mine td").nth(1)).to_have_text(str(score))
    await friend.page.goto(shared)
    winner = friend.page.get_by_role("row").filter(has_text=f"<b>Ada</b> {variant}")
    await expect(winner.get_by_role("cell").nth(1)).to_have_text(cards)
    await expect(friend.page.locator("tr.mine td").nth(1)).to_have_text(str(score))


@pytest.mark.parametrize("variant", ["penta", "penta-fives"])
async def test_win_the_other_games_by_mouse(sit, variant):
    table, _, line = await near_the_end(sit, variant)
    await table.play_by_mouse(line)
    await expect(table.page.locator("#result-score")).to_have_text("104")


async def test_win_by_keyboard_alone(sit):
    table, _, line = await near_the_end(sit, "sixty-thieves")
    await table.play_by_keys(line)
    await expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()
    await expect(table.page.get_by_role("dialog").get_by_text("Next deal")).to_be_focused()


async def test_win_as_a_screen_reader_does_with_every_move_announced(sit):
    table, made, line = await near_the_end(sit, "penta")
    names = {"d": "Stock", "w": "Waste", "t": "Column ", "f": "Foundation "}
    said = table.page.get_by_role("log").locator("p").last
    for version, move in enumerate(line, start=made + 1):
        for pile in move.split("-"):
            name = re.compile(f"^{names[pile[0]]}{pile[1:]}:")
            # A screen reader sends a click to the control, with no pointer.
            await table.page.get_by_role("button", name=name).dispatch_event("click")
        await table.settled(version)
        spoken = "^Drew .+ of " if move == "d" else f" to {name.pattern[1:-1].lower()}\\."
        assert re.search(spoken, await said.text_content())
    await expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()


async def test_win_on_a_phone_by_tapping_sources_and_targets(sit):
    table, _, line = await near_the_end(sit, "penta", "phone", {"tap": "choose"})
    last = None
    for move in line:
        piles = ["stock"] if move == "d" else move.split("-")
        if piles[0] == last != "stock":
            await table.page.wait_for_timeout(250)  # Or it would be a double tap.
        for last in piles:
            await table.tap(last)
    await expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()
