import re

from playwright.async_api import expect

from tests.puzzles.samples import key_moves, longest_waste, sample, until_stuck
from tests.support.processes.axe import findings
from tests.support.processes.browser import Table


def heading(table):
    return table.page.locator("#puzzle-heading")


async def until_all_home(table):
    for pile in ("w", "t1", "t2", "t3"):
        await expect(table.pile(pile)).to_have_accessible_name(re.compile("empty$"))
    await table.settled()


async def test_a_visitor_solves_one_by_dragging_and_goes_on_to_the_next(sit):
    puzzle = sample("sixty-thieves")
    table = await sit(puzzle.get_absolute_url(), reduced_motion="reduce")
    first, *rest = key_moves(puzzle)
    await table.play_by_mouse([first])
    await table.settled(1)
    await table.open(table.page.url)  # A reload resumes the attempt.
    await table.play_by_mouse(rest)
    await expect(heading(table)).to_have_text("Solved!")
    await until_all_home(table)
    assert await findings(table.page) == []
    await table.button("Next puzzle").click()
    await expect(heading(table)).to_have_text("Find the win.")
    await table.page.goto("/puzzles")
    await expect(table.page.get_by_text("You solved 1 of 1")).to_be_visible()
    assert await findings(table.page) == []


async def test_a_player_who_is_stuck_tries_again_and_watches_the_solution(sit):
    puzzle = min((sample(skip=n) for n in range(20)), key=lambda each: len(key_moves(each)))
    table = await sit(puzzle.get_absolute_url(), "phone")
    start = await table.labels()
    await table.play_by_keys(until_stuck(puzzle))
    await expect(heading(table)).to_have_text("Stuck.")
    rating = await table.page.locator("#own-rating").text_content()
    assert int(rating.rstrip("?")) < 1000

    await table.button("Try again").tap()
    await expect(heading(table)).to_have_text("Practice.")
    assert await table.labels() == start
    await table.play_by_keys(key_moves(puzzle))
    await expect(heading(table)).to_have_text("That wins.")
    await table.button("Solution").tap()
    await expect(table.page.locator("#puzzle-text")).to_contain_text("first move loses")
    await expect(heading(table)).to_have_text("The rest is routine.")
    await until_all_home(table)
    await expect(table.page.locator("#own-rating")).to_have_text(rating)


async def test_an_undo_asks_first_and_fails_the_attempt(sit):
    puzzle = longest_waste()
    table = await sit(puzzle.get_absolute_url(), "phone")
    await expect(table.page.locator("#whole-waste li:visible")).to_have_count(
        len(puzzle.start.piles[0])
    )
    start = await table.labels()
    await table.play_by_keys([puzzle.solution[0], "u"])
    await table.button("Keep trying").tap()
    await expect(heading(table)).to_have_text("Find the win.")
    await table.button("Undo").tap()
    await table.button("Undo").tap()
    await expect(heading(table)).to_have_text("Not solved.")
    await table.settled(2)
    assert await table.labels() == start


async def test_moves_made_offline_count_once_the_server_answers(visit):
    puzzle, page = sample(), await visit()
    table = await Table(page).open(puzzle.get_absolute_url())
    await page.context.set_offline(True)
    await table.play_by_keys(key_moves(puzzle))
    await expect(page.locator("#offline")).to_contain_text("Offline")
    await page.context.set_offline(False)
    await expect(heading(table)).to_have_text("Solved!")


async def test_the_headers_links_fit_one_row_of_the_narrowest_phone(visit):
    page = await visit("phone", viewport={"width": 320, "height": 568})
    await page.goto("/puzzles")
    shown = page.locator("nav :is(a, button):visible")
    tops = await shown.evaluate_all("(all) => all.map((each) => each.offsetTop)")
    assert len(set(tops)) == 1
