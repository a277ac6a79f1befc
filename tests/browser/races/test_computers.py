from playwright.async_api import expect

from tests.support.processes.axe import findings
from tests.support.processes.browser import Table
from tests.support.processes.server import Worker
from tests.support.racing import race_server
from tests.support.waiting import until

NAME = "Computer (level 4)"


async def test_a_quick_race_offers_a_computer_to_someone_alone(visit, new_bot):
    with race_server() as server, Worker({"SOLITAIRE_DATA_DIR": str(server.data_dir)}):
        table = Table(await visit("phone", url=server.url, reduced_motion="reduce"))
        page = table.page
        await page.goto("/races")
        await table.button("Penta").click()
        await expect(page.locator("#roster li")).to_have_count(1)
        await page.get_by_role("combobox", name="Level").select_option("4")
        found = await findings(page)
        await table.button("Race a computer").click()
        await table.settled(0)
        chip = page.locator("#rivals .computer")
        await expect(chip.locator("bdi")).to_have_text(NAME)
        await until(lambda: server.data.query("SELECT 1 FROM games_event"))
        found += await findings(page)

        cookies = {each["name"]: each["value"] for each in await page.context.cookies()}
        await new_bot(server, cookies).play(table.game, "d resign")
        await expect(page.locator("#result-rank")).to_contain_text("wins the race. You are 2nd")
        await page.get_by_role("link", name="Standings").click()
        await expect(page.get_by_text("played out at once")).to_be_visible()
        await expect(page.locator("#chart-key")).to_have_text(NAME)
        await expect(page.locator("#chart path.computer")).to_have_count(1)
        assert found + await findings(page) == []
        await page.get_by_role("link", name=f"Replay: {NAME}").click()
        await expect(page.locator("h1:has(.computer-icon)")).to_contain_text(NAME)
        await page.close()


async def test_a_host_adds_and_removes_computers(visit):
    table = Table(await visit())
    await table.page.goto("/races")
    await table.button("Make a race").click()
    names = table.page.locator("#roster li:has([href$='#emblem-computer']) strong")
    for count in (1, 2):
        await table.button("Add a computer").click()
        await expect(names).to_have_count(count)
    assert await findings(table.page) == []
    await table.button("Remove Computer (level 2)").click()
    await expect(names).to_have_text(["Computer B (level 2)"])
    await expect(table.button("Start")).to_have_attribute("aria-disabled", "false")
