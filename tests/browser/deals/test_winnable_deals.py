from playwright.async_api import expect

from tests.support import racing
from tests.support.processes.axe import findings
from tests.support.processes.browser import Table
from tests.support.processes.server import NO_WORKER, Server, Worker


def worker_for(server):
    return Worker({"SOLITAIRE_DATA_DIR": str(server.data_dir)})


async def test_a_first_start_shows_progress_until_a_deal_is_found(visit):
    with Server(NO_WORKER) as server:
        hasty, patient = [Table(await visit(url=server.url, reduced_motion="reduce")) for _ in "12"]
        for table in (hasty, patient):
            await table.page.goto("/play/sixty-thieves?deal=winnable")
            await expect(table.page.locator("#dealing")).to_contain_text("search is starting")
        assert await findings(patient.page) == []
        # The offer does not wait for the progress report, which a busy server is slow to give.
        await hasty.page.route("**/api/pool/*", lambda route: route.abort())
        await hasty.page.goto("/play/sixty-thieves/daily")
        await hasty.page.get_by_role("link", name="Play any deal instead").click()
        assert not (await hasty.state())["winnable"]
        await expect(hasty.page.get_by_role("heading", level=1)).not_to_contain_text("Winnable")
        with worker_for(server):
            state = await patient.state()
        await expect(patient.page.locator("#dealing")).to_be_hidden()
        await expect(patient.page.get_by_role("heading", level=1)).to_contain_text(
            f"Winnable, {state['difficulty']}"
        )


async def test_a_race_waits_in_its_lobby_for_a_deal_and_offers_no_help(visit, new_bot):
    with Server(NO_WORKER) as server:
        host, table = new_bot(server), Table(await visit(url=server.url))
        code = (await racing.act(host, "", variant="sixty-thieves"))["code"]
        await table.page.goto(f"/race/{code}")
        await table.button("Join the race").click()
        await expect(table.button("Leave")).to_be_visible()
        await racing.act(host, f"/{code}/start")
        await expect(table.page.locator("#race-status")).to_have_text("Finding a winnable deal…")
        await expect(table.page.locator("#countdown")).to_be_hidden()
        with worker_for(server):
            await table.settled(0)
        await expect(table.button("Hint")).to_have_count(0)
        await table.page.keyboard.press("h")
        await expect(table.page.locator("#toast")).to_contain_text("no help in a race")


async def test_the_menu_deals_winnable_unless_asked_for_any_deal(sit):
    table = await sit("/play/sixty-thieves?deal=any")
    for name, is_winnable in (("New deal", True), ("Any deal", False)):
        game = table.game
        await table.button("Menu").click()
        await table.page.get_by_role("link", name=name).click()
        await table.page.wait_for_url(lambda url, old=game: "/game/" in url and old not in url)
        assert (await table.state())["winnable"] is is_winnable
