import re

from playwright.async_api import expect

from tests.support.processes.axe import findings
from tests.support.processes.browser import Table
from tests.support.processes.link import Link
from tests.support.racing import NUMBER, WINNING_LINE, race_server

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"], "reduced_motion": "reduce"}


async def copied(page):
    await expect(page.locator("#toast")).to_have_text("Link copied")
    return await page.evaluate("navigator.clipboard.readText()")


def score_after(moves):
    return str(sum("-f" in move for move in WINNING_LINE[:moves]))


async def test_a_race_of_three_with_one_dropping_out_and_coming_back(visit):
    with race_server() as server:
        async with Link(server.port) as link:
            host = Table(await visit(url=server.url, **CLIPBOARD))
            steady = Table(await visit("phone", url=server.url, reduced_motion="reduce"))
            shaky = Table(await visit(url=link.url, reduced_motion="reduce"))
            tables = (host, steady, shaky)
            await host.page.goto("/races")
            found = await findings(host.page)
            await host.page.get_by_role("combobox", name="Game").select_option("penta")
            await host.page.get_by_role("combobox", name="Time limit").select_option("60")
            await host.button("Make a race").click()
            await host.button("Copy the link").click()
            path = (await copied(host.page)).removeprefix(server.url)
            for guest in tables[1:]:
                await guest.page.goto(path)
                await guest.button("Join the race").click()
                await expect(guest.page.locator("#race-status")).to_contain_text("Waiting for")
            await expect(host.page.locator("#roster li")).to_have_count(3)
            found += await findings(steady.page)
            await host.button("Start").click()
            for table in tables:
                await table.settled(0)
            assert await host.labels() == await steady.labels() == await shaky.labels()

            await shaky.play_by_keys(WINNING_LINE[:20])
            await shaky.settled(20)
            link.cut()
            await expect(shaky.page.locator("#offline")).to_contain_text("Reconnecting")
            await shaky.page.goto("about:blank")
            await steady.play_by_keys(WINNING_LINE[:30])
            scores = [score_after(30), score_after(20), "0"]
            await expect(host.page.locator("#rivals strong")).to_have_text(scores)
            found += await findings(steady.page)
            link.mend()
            await shaky.page.goto(path)
            await shaky.settled(20)
            await shaky.play_by_keys(WINNING_LINE[20:60])
            await host.play_by_keys(WINNING_LINE)

            await expect(host.page.locator("#result-rank")).to_have_text("You win the race!")
            await expect(shaky.page.locator("#result-rank")).to_contain_text("You are 2nd of 3")
            await expect(shaky.page.get_by_role("link", name="Review")).to_be_visible()
            await steady.page.get_by_role("link", name="Standings").click()
            finals = ["104", score_after(60), score_after(30)]
            await expect(steady.page.locator("#roster .points")).to_have_text(finals)
            await expect(steady.page.locator("#chart path")).to_have_count(3)
            found += await findings(steady.page)
            assert found == []

            game = host.game
            await host.button("Rematch").click()
            for guest in tables[1:]:
                await guest.button("Join the rematch").click()
            await host.page.wait_for_url(lambda url: "/game/" in url and game not in url)
            for table in tables:
                await table.page.close()


async def test_a_spectator_is_asked_watches_live_and_then_sees_the_replay(sit, visit):
    player = await sit(f"/play/penta/{NUMBER}", **CLIPBOARD)
    opening = await player.labels()
    await player.button("Menu").click()
    await player.button("Let others watch").click()
    viewer = Table(await visit(reduced_motion="reduce"))
    page = viewer.page
    await page.goto(await copied(player.page))
    await player.page.keyboard.press("Escape")
    found = await findings(page)
    await viewer.button("Watch anyway").click()
    await player.play_by_keys(WINNING_LINE[:25])
    await expect(page.locator("#moves")).to_have_text("25")
    ending = await viewer.labels()
    await player.settled(25)
    assert ending == await player.labels()

    for name in ("Menu", "End game", "End game"):
        await player.button(name).click()
    await viewer.button("Game over. See the replay").click()
    await viewer.button("Step forward").click()
    await expect(page.locator("#moves")).to_have_text("1")
    await viewer.button("Step back").click()
    assert await viewer.labels() == opening
    await page.get_by_role("slider").fill("12")
    await expect(page.locator("#score")).to_have_text(score_after(12))
    await viewer.button("Play").click()
    await viewer.button("Pause").click()
    await page.get_by_role("combobox", name="Speed").select_option("8")
    await viewer.button("Play").click()
    await expect(page.get_by_role("slider")).to_have_value("26")
    assert await viewer.labels() == ending
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Record").click()
    assert (await download.value).suggested_filename == f"penta-{player.game}.txt"
    assert found + await findings(page) == []


async def test_a_challenge_link_runs_the_senders_score_and_their_page_updates_live(sit, visit):
    sender = await sit("/play/penta/9", after=[*WINNING_LINE[:40], "resign"], **CLIPBOARD)
    await sender.button("Share").click()
    link = await copied(sender.page)
    await sender.page.goto(link)

    friend = Table(await visit("phone"))
    await friend.page.goto(link)
    heading = friend.page.get_by_role("heading", level=1)
    await expect(heading).to_contain_text("challenges you to a game of solitaire")
    goal = friend.page.locator(".to-beat")
    await expect(goal).to_contain_text(f"{score_after(40)} of 104 cards in 40 moves")
    await friend.page.get_by_role("link", name="Take the challenge").click()
    await friend.page.get_by_role("link", name="Skip").click()
    await friend.settled(0)
    await friend.play_by_keys("d" * 45)
    await expect(friend.page.locator("#rivals strong")).to_have_text(["0", score_after(40)])
    for name in ("Menu", "End game", "End game"):
        await friend.button(name).click()
    name = await friend.page.locator("#result tr.mine bdi").text_content()
    await expect(sender.page.get_by_role("row", name=re.compile(name))).to_be_visible()
