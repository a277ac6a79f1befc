"""Going back to a winnable position, and the review of an ended game."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from games.engine.variants import PENTA
from tests.support.lines import winning_line
from tests.support.processes.axe import findings
from tests.support.tables import dealt, played, reachable

NUMBER, LINE = winning_line("penta")
SOUND_MOVES = 238
SPOILED = [*LINE[:SOUND_MOVES], "d", "d"]
STILL = {"reduced_motion": "reduce"}


@pytest.fixture(scope="module")
def last_winnable():
    """The move counter at the last position of `SPOILED` with a win, by brute force."""

    def can_be_won(moves):
        start = played(dealt(PENTA, int(NUMBER)), SPOILED[:moves]).position
        return any(position.score == PENTA.card_count for position in reachable(start))

    return next(moves for moves in range(len(SPOILED), 0, -1) if can_be_won(moves))


async def test_a_lost_game_is_taken_back_after_a_warning_and_can_be_redone(sit, last_winnable):
    table = await sit(f"/play/penta/{NUMBER}", "phone", after=SPOILED, **STILL)
    take_back = table.page.get_by_role("button", name="Take me back")
    await expect(table.page.locator("#result-rank")).not_to_be_empty()
    assert await findings(table.page) == []
    await take_back.click()
    await expect(table.page.get_by_role("dialog")).to_contain_text("daily and skill leaderboards")
    await table.button("No, thanks").click()
    state = await table.state()
    assert (state["status"], state["clean"]) == ("lost", True)

    await table.button("Show result").click()
    await take_back.click()
    await table.button("Ask the solver").click()
    await expect(table.page.locator("#advice")).to_contain_text(f"Back at move {last_winnable}.")
    state = await table.state()
    assert (state["status"], state["moves"], state["clean"]) == ("playing", last_winnable, False)
    await table.play_by_keys("r" * (len(SPOILED) - last_winnable))
    await expect(table.page.get_by_text("No other card can reach a foundation.")).to_be_visible()


@pytest.mark.parametrize("is_clean", [True, False])
async def test_a_result_and_its_challenge_say_whether_it_was_clean(sit, is_clean):
    line = ["d", "resign"] if is_clean else ["hint", "d", "resign"]
    table = await sit("/play/penta?deal=winnable", after=line)
    page, state = table.page, await table.state()
    await expect(page.locator("#result-kind")).to_have_text("Ranked" if is_clean else "Practice")
    await page.goto(f"/deal/{state['deal']}?beat={state['game']}")
    assert ("a practice game" in await page.inner_text("main")) != is_clean


async def test_a_long_way_back_does_not_wait_for_each_answer(sit):
    """The Penta stock, drawn nearly through, buries the game. This tab knows none of the steps."""
    table = await sit("/play/penta?deal=winnable", after=["d"] * 90)
    undos, may_answer = [], asyncio.Event()
    may_answer.set()

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def send(frame):
            undos.extend([frame] if json.loads(frame)["do"] == "undo" else [])
            if len(undos) >= 20:
                may_answer.set()
            server_side.send(frame)

        async def answer(frame):
            await may_answer.wait()
            page_side.send(frame)

        page_side.on_message(send)
        server_side.on_message(answer)

    await table.page.route_web_socket("**/ws/games/*", relay)
    await table.open(table.page.url)
    await table.button("Menu").click()
    await table.button("Can I still win?").click()
    await table.button("Ask the solver").click()
    advice = table.page.locator("#advice")
    await expect(advice).to_contain_text(re.compile("No, not from here|Not known"))
    may_answer.clear()
    await table.button("Take me back").click()
    await expect(advice).to_contain_text("Back at", timeout=60_000)
    state = await table.state()
    assert state["moves"] == 90 - len(undos)
    assert f"Stock: {state['stock']} cards. Draw" in await table.labels()
    await table.button("Show me").click()
    await expect(advice).to_contain_text("This line wins")


@pytest.mark.parametrize(("screen", "scheme"), [("desktop", "light"), ("sideways", "dark")])
async def test_a_review_marks_the_losing_move_and_plays_the_win(sit, last_winnable, screen, scheme):
    table = await sit(f"/play/penta/{NUMBER}", screen, after=SPOILED, color_scheme=scheme, **STILL)
    page, game = table.page, table.game
    await page.get_by_role("link", name="Review").click()
    await expect(page.locator("#review-text")).to_have_text(
        f"Move {last_winnable + 1}, a draw, lost the game: it could be won until then."
    )
    await expect(page.locator("#moves")).to_have_text(str(last_winnable))
    track = await page.locator("#scrubber").bounding_box()
    mark = await page.locator(".timeline [data-mark=winnable]").bounding_box()
    expected = track["x"] + track["width"] * last_winnable / len(SPOILED)
    assert mark["x"] + mark["width"] / 2 == pytest.approx(expected, abs=9)
    assert await findings(page) == []
    at_the_mark = await table.labels()

    await page.get_by_role("combobox", name="Speed").select_option("8")
    await table.button("Watch the win from there").click()
    await expect(page.locator("#score")).to_have_text("104")
    assert all("King" in label or "empty" in label for label in await table.labels())
    await table.button("Step back").click()
    await expect(page.locator("#score")).to_have_text("103")
    await table.button("Back to the game").click()
    assert await table.labels() == at_the_mark

    await table.open(f"/game/{game}")
    await table.button("Undo").click()
    await table.button("No, thanks").click()
    state = await table.state()
    assert (state["status"], state["clean"]) == ("lost", True)


async def test_a_game_given_up_too_soon_is_told_so(sit):
    table = await sit("/play/penta?deal=winnable")
    await table.page.keyboard.press("p")
    await table.button("Ask the solver").click()
    await expect(table.button("Play it")).to_be_visible()
    await table.page.keyboard.press("h")
    await table.settled(1)
    await table.button("Menu").click()
    await table.button("End game").click()
    await table.button("End game").click()
    await table.page.get_by_role("link", name="Replay").click()
    await table.button("Review").click()
    await expect(table.page.locator("#review-text")).to_contain_text("could still be won")
