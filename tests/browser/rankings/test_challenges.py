"""What two players see of each other's games on one deal."""

from playwright.async_api import expect

from tests.support.bot import Bot
from tests.support.lines import losing_line
from tests.support.processes.browser import Table


async def test_both_dialogs_give_the_verdict_and_another_try_keeps_the_challenge(sit):
    sender = await sit("/play/penta?deal=winnable", after="d d resign".split())
    sent = await sender.state()
    friend = await sit(f"/deal/{sent['deal']}/play?beat={sent['game']}.", "phone", after=["d"])
    for name in ("Menu", "End game", "End game"):
        await friend.button(name).click()

    verdict, answer = (each.page.get_by_label("Challenges") for each in (friend, sender))
    await expect(verdict).to_contain_text("You beat")
    await expect(verdict).to_contain_text("You: 0 in 1 move.")
    await expect(answer).to_contain_text("beat you on moves. You: 0 in 2 moves.")
    await expect(sender.page.locator("#result-rank")).to_contain_text("2nd of 2 players")
    await sender.page.get_by_role("link", name="Full list").click()
    await expect(sender.page.get_by_label("Answers")).to_contain_text("beat you on moves")

    await friend.button("Try again").click()
    await expect(friend.page.locator("#rivals")).to_contain_text("goal: 0 in 2 moves")


async def test_undo_asks_first_after_a_look_in_another_tab(sit, server):
    number, line = losing_line()
    table = await sit(f"/play/penta/{number}", after=line)
    async with Bot(server.url) as bot:
        other = await bot.play((await bot.start("penta", number=number))["game"], "d resign")
    await (await table.page.context.new_page()).goto(f"/game/{other['game']}/replay")

    await table.button("Undo").click()
    await table.button("No, thanks").click()
    assert (await table.state())["status"] == "lost"
    await table.button("Undo").click()
    await expect(table.page.get_by_role("dialog")).to_contain_text("counts as practice")
    await table.button("Undo").click()
    await table.settled(len(line) + 1)
    assert not (await table.state())["clean"]


async def test_a_watcher_resumes_when_the_game_is_shown_again(visit, server):
    async with Bot(server.url) as bot:
        tab = await bot.sit("penta")
        game = tab.state["game"]
        await bot.post(f"/api/games/{game}/watchable", {"watchable": True})
        page = await visit()
        await page.goto(f"/game/{game}")
        await Table(page).button("Watch anyway").click()
        await tab.play("d")
        await expect(page.locator("#moves")).to_have_text("1")

        await bot.post(f"/api/games/{game}/watchable", {"watchable": False})
        await expect(page.locator("#withdrawn")).to_contain_text("stopped showing")
        await tab.play("d d")
        await bot.post(f"/api/games/{game}/watchable", {"watchable": True})
        await expect(page.locator("#moves")).to_have_text("3")
        await expect(page.locator("#withdrawn")).to_be_empty()
