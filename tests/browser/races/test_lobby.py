from playwright.async_api import expect

from tests.support import racing
from tests.support.processes.axe import findings
from tests.support.processes.browser import Table


async def test_a_host_plays_while_waiting_sees_who_joins_and_is_taken_to_the_race(visit, new_bot):
    with racing.race_server() as server:
        table = Table(await visit("phone", url=server.url, reduced_motion="reduce"))
        page, rival = table.page, new_bot(server)
        await page.goto("/races")
        await table.button("Make a race").click()
        await expect(page.locator("#free-seats li:visible")).to_have_count(7)
        await expect(page.get_by_label("Link to share")).to_have_value(page.url)
        code = page.url.rsplit("/", 1)[1]

        await page.get_by_role("link", name="Play while you wait").click()
        await table.settled(0)
        await table.play_by_keys("d")
        await table.settled(1)
        assert (await table.state())["number"]  # So that leaving it costs no rating.
        await page.reload()
        bar = page.get_by_role("region", name="Your race")
        await expect(bar).to_contain_text("Waiting for a rival.")

        players = (await racing.act(rival, f"/{code}/join"))["players"]
        await expect(bar).to_contain_text(players[1]["player"])
        socket = await rival.connect(f"/ws/races/{code}")
        await racing.until(socket, lambda race: race["players"][0]["present"])
        assert await findings(page) == []
        await table.button("Start the race").click()
        await expect(page.locator("#rivals li")).to_have_count(2)
        assert (await table.state())["race"] == code

        await table.open("/play/penta/1")
        assert await page.evaluate("sessionStorage.getItem('patience-hall.lobby')") is None
        await page.close()
