"""The table in a tournament."""

from playwright.async_api import expect

from tests.support import racing
from tests.support.processes.axe import findings
from tests.support.processes.browser import Table


async def test_a_tournament_from_the_first_deal_to_the_close(visit, new_bot):
    with racing.race_server() as server:
        host = new_bot(server)
        plan = {"name": "Friday night", "variant": "penta", "deals": 3, "hours": 1}
        code = (await host.post("/api/tournaments", plan)).json()["code"]
        first = (await host.post(f"/api/tournaments/{code}/play", {})).json()["game"]
        table = Table(await visit(url=server.url, reduced_motion="reduce"))
        page, asked = table.page, []
        cookies = [{"name": n, "value": v, "url": server.url} for n, v in host.cookies.items()]
        await page.context.add_cookies(cookies)
        page.on("request", lambda request: asked.append(request.url))
        await page.clock.install()
        await table.open(f"/game/{first}")
        heading = page.get_by_role("link", name="Deal 1 of 3")
        await expect(heading).to_have_attribute("href", f"/tournament/{code}")

        await table.play_by_keys("d")
        await table.settled(1)
        for key, refusal in (("u", "cannot be undone in a tournament"), ("h", "no help in a")):
            await page.keyboard.press(key)
            await expect(page.locator("#toast")).to_contain_text(refusal)
        barred = "hint watchable restart share verdict".split()
        assert await page.locator(", ".join(f"[data-do={each}]" for each in barred)).count() == 0

        await expect(page.locator("#closing")).to_be_hidden()
        await page.clock.fast_forward("50:00")
        await expect(page.locator("#closing")).to_contain_text("The tournament closes in")
        await expect(page.locator("#clock")).to_have_text("2:00")
        found = await findings(page)
        await table.button("Menu").click()
        await table.button("End game").click()
        await expect(page.locator("#confirm")).to_contain_text("in the tournament as it stands")
        await table.button("End game").click()
        steps = page.locator("#result :is(.next-steps, .other-steps) > :visible")
        await expect(steps).to_have_text(["Next deal", "Standings"])
        assert found + await findings(page) == []
        assert [url for url in asked if url.endswith("/rating") or "/api/deals/" in url] == []

        await page.get_by_role("link", name="Next deal").click()
        await expect(page.get_by_role("link", name="Deal 2 of 3")).to_be_visible()
        await table.settled(0)
        await table.play_by_keys("d")
        await table.settled(1)
        await host.post(f"/api/tournaments/{code}/close", {})
        await expect(page.locator("#result-reason")).to_contain_text("The tournament has closed")
        await expect(steps).to_have_text(["Standings", "Analysis", "Replay", "Review"])
        await expect(page.locator("#result .primary:visible")).to_have_text("Standings")
        await page.close()
