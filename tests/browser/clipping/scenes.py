"""Walks through every page and dialog. A new one needs a visit here, or the test fails."""

import re
from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from tests.hints.blunder import NUMBER, thrown_away, until_lost
from tests.languages.catalogues import worded
from tests.puzzles.samples import longest_waste, sample
from tests.support import racing
from tests.support.processes.browser import Table
from tests.suspect_play.held_back import hold_back_on

PASSWORD = "twelve tidy columns"


async def pages_for_a_visitor(tour):
    page = await tour.page_of(tour.new_bot())
    await tour.check_paths(
        page,
        "/ /play?variant=penta&number=x /rules /rules/penta /rules/penta-fives /signup /login "
        "/account /account/reset /account/reset/abcdefghjkmn/old /races /nowhere",
    )


async def the_table_and_its_dialogs(tour):
    bot = await tour.player("Maximiliana Wollstonecraft")
    table = Table(await tour.page_of(bot, {"introsSeen": ""}))
    page = table.page
    for path in ("/play/penta-fives", "/play/penta/daily", "/play/sixty-thieves/1"):
        tour.note_route(path)
        await table.open(path)
        await tour.check(page)
    await table.play_by_keys("ddd")
    await table.settled(3)
    for steps in ("Waste", "Unseen", "Undo", "Menu", "Menu,Settings", "Menu,Keys", "Menu,End game"):
        for name in steps.split(","):
            await table.button(worded(name)).click()
        await tour.check(page)
        await page.keyboard.press("Escape")
    await table.button(worded("Pause")).click()
    await tour.check(page)
    await table.button(worded("Resume")).click()
    await table.button(worded("Menu")).click()
    await table.button(worded("Let others watch")).click()
    await expect(page.locator("#toast")).not_to_be_empty()
    await tour.check(page)
    await page.keyboard.press("Escape")
    await tour.check(page)

    watcher = await tour.page_of(await tour.player("Watcher"))
    await tour.check_paths(watcher, f"/game/{table.game}")
    await watcher.locator("[data-do=look]").click()
    await watcher.wait_for_selector("#board")
    await tour.check(watcher)

    # These need a fault to open, and their texts are the longest that the script writes.
    await page.evaluate("""() => {
        document.getElementById("not-kept-title").textContent = "12 mövés wéré nöt képt";
        for (const each of document.querySelectorAll("#not-kept-reason, #failed-reason"))
            each.textContent = "Thé ràcé hàd éndéd béföré théý réàchéd thé sïté. ".repeat(2);
    }""")
    for name in ("not-kept", "logged-out", "deleted", "failed", "copy", "rename"):
        await page.evaluate(f"document.getElementById('{name}').showModal()")
        await tour.check(page)
        await page.evaluate(f"document.getElementById('{name}').close()")
    await tour.check_paths(page, "/ /account /account/delete")


async def a_lost_game_and_its_challenge(tour):
    sender, friend = await tour.player("W" * 30), await tour.player("Bartholomew Featherstone")
    good, blunder, after = thrown_away()
    state = await sender.start("penta", number=NUMBER)
    game, deal = state["game"], state["deal"]
    await sender.play(game, until_lost([*good, blunder, *after]))
    page = await tour.page_of(sender)
    await page.goto(f"/game/{game}")
    await expect(page.locator("#result[open] #result-rank")).not_to_be_empty()
    await tour.check(page)
    await page.keyboard.press("Escape")
    await expect(page.locator("[data-do=result]")).to_be_visible()
    await tour.check(page)
    await tour.check_paths(page, f"/game/{game}/replay /deal/{deal}?beat={game}")

    table = Table(await tour.page_of(friend))
    await tour.check_paths(table.page, f"/deal/{deal}?beat={game}")
    tour.note_route(f"/deal/{deal}/play")
    await table.open(f"/deal/{deal}/play?beat={game}")
    await tour.check(table.page)
    await friend.play(table.game, [*good[:-10]])
    await table.open(table.page.url)
    await table.page.keyboard.press("h")
    await table.page.locator("#confirm-yes").click()
    await expect(table.page.locator("#hint-arrow")).to_be_visible(timeout=60_000)
    await tour.check(table.page)
    await friend.play(table.game, "resign")
    await expect(table.page.locator("#result table")).to_be_visible()
    await table.page.locator("#result summary").click()
    await tour.check(table.page)

    await page.goto(f"/game/{game}/replay#review")
    await page.reload()
    await expect(page.locator("#review [data-do]").first).to_be_visible(timeout=60_000)
    await tour.check(page)
    await page.locator("[data-do=analysis]").click()
    for tab in range(2):
        await page.locator("#analysis-tabs button").nth(tab).click(timeout=60_000)
        await tour.check(page)


async def a_race(tour):
    names = ("Wilhelmina Throckmorton", "M" * 30, "Christopher Robin", "שלום עולם")
    bots = [await tour.player(name) for name in names]
    code = await racing.gather(bots, public=True, minutes=120)
    page = await tour.page_of(bots[0])
    await tour.check_paths(page, f"/races / /race/{code}")
    await page.locator("#warm-up").click()
    await expect(page.locator("#waiting")).to_be_visible()
    await tour.check(page)
    await racing.act(bots[0], f"/{code}/start")
    await expect(page.locator("#rivals li")).to_have_count(4)
    await Table(page).settled(0)
    games = [(await bot.get(f"/api/races/{code}")).json()["game"] for bot in bots]
    await bots[0].play(games[0], racing.FIRST_POINT)
    await tour.check(page)
    await tour.check_paths(await tour.page_of(bots[1]), "/")
    await bots[1].play(games[1], racing.WINNING_LINE)
    await expect(page.locator("#result[open] #result-rank")).to_contain_text(re.compile(r"2\D+4"))
    await tour.check(page)
    deal = (await bots[0].get(f"/api/races/{code}")).json()["deal"]
    await tour.check_paths(page, f"/race/{code} /deal/{deal} /races")


async def a_tournament_at_the_table(tour):
    bot = await tour.player("Cornelius Quattrocchi")
    plan = {"name": "The Worshipful Company’s Winter Cup", "variant": "penta", "deals": 12}
    made = (await bot.post("/api/tournaments", plan | {"hours": 1})).json()
    state = (await bot.post(f"/api/tournaments/{made['code']}/play", {})).json()
    table = Table(await tour.page_of(bot))
    await table.page.clock.install()
    await table.open(f"/game/{state['game']}")
    await table.page.clock.fast_forward("50:00")
    await expect(table.page.locator("#closing")).to_be_visible()
    await tour.check(table.page)
    await bot.play(table.game, "d resign")
    await expect(table.page.locator("#result")).to_be_visible()
    await tour.check(table.page)


async def a_race_with_computers(tour):
    bot = await tour.player("Wilhelmina the Second")
    page = await tour.page_of(bot)
    code = (await racing.act(bot, "/quick", variant="forty-thieves"))["code"]
    await page.goto(f"/race/{code}")
    await expect(page.locator("#add-computer")).to_be_visible()
    await tour.check(page)
    code = await racing.gather([bot], public=True)
    for level in (1, 2, 2):
        await racing.act(bot, f"/{code}/computers", level=level)
    await tour.check_paths(page, f"/races /race/{code}")
    await racing.act(bot, f"/{code}/start")
    table = Table(page)
    await table.settled(0)
    await expect(page.locator("#rivals .computer")).to_have_count(3)
    await tour.check(page)
    await bot.play(table.game, "d resign")
    players = (await racing.finished(bot, code))["players"]
    game = next(each["game"] for each in players if each["computer"])
    await tour.check_paths(page, f"/race/{code} /game/{game}")


async def an_account_and_its_rankings(tour):
    account, guest = tour.new_bot(), tour.new_bot()
    form = {"name": "Alexandrina Victoria", "password": PASSWORD}
    await account.request("POST", "/signup", data=form)
    daily = await account.start("penta", daily=True)
    await account.play(daily["game"], "d")
    await guest.play((await guest.start("penta", daily=True))["game"], "d d d")
    merging = await tour.page_of(guest)
    await merging.goto("/login")
    await merging.locator("main [name=name]").fill(form["name"])
    await merging.locator("main [name=password]").fill(PASSWORD)
    await merging.keyboard.press("Enter")
    await merging.wait_for_url("**/account/merge*")
    await tour.check(merging)

    await account.play(daily["game"], "undo d d resign")
    board = (await account.get(f"/api/deals/{daily['deal']}/leaderboard")).json()
    page = await tour.page_of(account)
    earlier = datetime.now(UTC).date() - timedelta(days=3)
    await tour.check_paths(
        page,
        f"/account /daily /daily/{earlier} /leaderboards /leaderboards/penta?board=races "
        f"/player/{board['entries'][0]['profile']} /player/{tour.veteran}",
    )


async def a_result_that_is_held_back(tour):
    bot = await tour.player("Evangelina Quartermaine")
    state = await bot.start("penta", daily=True)
    await bot.play(state["game"], "d resign")
    hold_back_on(tour.data, state["game"])
    page = await tour.page_of(bot)
    await page.goto(f"/game/{state['game']}")
    await expect(page.locator("#result-held")).to_be_visible()
    await tour.check(page)
    await page.goto(f"/game/{state['game']}/replay")
    await page.locator("#held summary").click()
    await tour.check(page)
    await tour.check_paths(page, f"/deal/{state['deal']} /daily /leaderboards/penta?board=all")


async def puzzles(tour):
    table = Table(await tour.page_of(await tour.player("Puzzled Penelope")))
    page, (begun, puzzle) = table.page, (sample("penta-fives"), longest_waste())
    await table.open(begun.get_absolute_url())
    await tour.check(page)
    await table.play_by_keys(begun.solution[:1])
    await table.settled(1)
    await table.open(puzzle.get_absolute_url())
    await tour.check(page)
    await table.button(worded("Give up")).click()
    await table.button(worded("Give up")).click()
    await expect(table.button(worded("Solution"))).to_be_visible()
    await tour.check(page)
    for name in ("Solution", "Pause", "Menu"):
        await table.button(worded(name)).click()
        if name != "Solution":
            await tour.check(page)
    await tour.check_paths(page, "/puzzles")


SCENES = [
    pages_for_a_visitor,
    the_table_and_its_dialogs,
    a_lost_game_and_its_challenge,
    a_race,
    a_tournament_at_the_table,
    a_race_with_computers,
    an_account_and_its_rankings,
    a_result_that_is_held_back,
    puzzles,
]
