from playwright.async_api import expect

from tests.support.processes.browser import Table
from tests.support.processes.server import NO_SWEEP
from tests.support.processes.stores import shared_stores
from tests.support.racing import FIRST_POINT, race_server


async def test_players_on_different_servers_meet_race_and_meet_again(visit, postgres, redis):
    env = shared_stores(postgres, redis)
    with race_server(env, sweep=NO_SWEEP) as one, race_server(env, sweep=NO_SWEEP) as other:
        first = Table(await visit(url=one.url, reduced_motion="reduce"))
        second = Table(await visit("phone", url=other.url, reduced_motion="reduce"))
        await first.page.goto("/races")
        await first.button("Penta").dblclick()
        await first.button("Change name").click()
        await first.page.get_by_label("Others see it").fill("שרה!")
        await first.button("Save").click()
        await expect(first.page.locator("#roster li")).to_have_text(["שרה!You · Host · Ready"])
        await second.page.goto("/races")
        await second.button("Penta").click()
        for table in (first, second):
            await table.settled(0)

        await first.play_by_keys(FIRST_POINT)
        await expect(second.page.locator("#rivals strong")).to_have_text(["1", "0"])
        await first.page.goto("/")
        await expect(first.page.locator(".racing [role=timer]")).to_contain_text("14:")
        await first.page.get_by_role("button", name="Give up Penta").click()
        await first.button("Give up").click()
        await expect(first.page.locator("#unfinished")).to_be_hidden()
        await expect(second.page.locator("#rivals")).to_contain_text("stopped")
        for name in ("Menu", "End game", "End game"):
            await second.button(name).click()
        outcome = "\u2068שרה!\u2069 wins the race. You are 2nd of 2."
        await expect(second.page.locator("#result-rank")).to_have_text(outcome)

        await first.page.goto("/races")
        await first.page.get_by_role("link", name="Penta").click()
        await first.button("Rematch").click()
        await second.button("Join the rematch").click()
        await first.settled(0)
        for table in (first, second):
            await table.page.close()
