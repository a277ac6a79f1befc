"""A club's week, from the invitation to the podium."""

import re

from playwright.async_api import expect

from tests.support.processes.axe import findings
from tests.support.processes.browser import Table
from tests.support.racing import race_server
from tests.tournaments.helpers import line_to

STILL = {"reduced_motion": "reduce", "locale": "en-GB"}


async def play(page, score):
    table = Table(page)
    await table.settled(0)
    await table.play_by_keys(line_to(score))
    await table.settled(len(line_to(score)))
    return table


async def test_a_club_week_from_the_invitation_to_the_podium(visit, clock):
    with race_server() as server:

        def set_time(moment):
            clock.set(moment)
            server.set_clock(clock)

        set_time("2037-07-01T12:00")  # A Wednesday, in summer time.
        ada = await visit(url=server.url, timezone_id="Europe/London", **STILL)
        bob = await visit(
            "phone", url=server.url, timezone_id="Asia/Tokyo", color_scheme="dark", **STILL
        )
        await ada.goto("/clubs")
        await ada.get_by_label("Club name").fill("<b>Leeds</b>")
        assert await findings(ada) == []
        await ada.get_by_role("button", name="Start the club").dblclick()
        await ada.get_by_role("link", name="Add a weekly event").click()
        event = ada.get_by_role("form", name="New weekly event")
        await event.get_by_label("Event name").fill("Club night")
        await event.get_by_label("Game").select_option("penta")
        await event.get_by_label("Deals").fill("1")
        await event.get_by_label("Day", exact=False).first.select_option(label="Friday")
        await event.get_by_role("button").click()
        await expect(ada.get_by_text("Next:")).to_contain_text("Fri 3 Jul 2037, 19:00")
        assert await findings(ada) == []

        await bob.goto(await ada.get_by_label("Link to share").input_value())
        await expect(bob.get_by_role("heading", level=1)).to_have_text("<b>Leeds</b>")
        assert await findings(bob) == []
        await bob.get_by_role("button", name="Join the club").tap()
        await expect(bob.get_by_text("Next:")).to_contain_text(re.compile("Sat 4 Jul 2037, 0?3:00"))
        club = bob.url

        set_time("2037-07-03T18:00")
        for page in (ada, bob):
            await page.goto(club)
            await page.get_by_role("link", name="Take part").click()
            await page.get_by_role("button", name="Join and play").click()
        await play(ada, 1)
        table = await play(bob, 2)
        await ada.goto(club)
        await ada.get_by_role("link", name="Club night", exact=True).click()
        totals = ada.locator("#standings tbody .total")
        await expect(totals).to_have_text(["2", "1"])
        await table.play_by_keys(line_to(3)[len(line_to(2)) :])
        await expect(totals).to_have_text(["3", "1"])
        assert await findings(ada) == []

        set_time("2037-07-04T18:00")
        await expect(ada.get_by_role("list", name="Podium").locator("b")).to_have_text(["3", "1"])
        await expect(ada.get_by_text("You came")).to_have_text("You came 2nd of 2, with 1 card.")
        await expect(bob.locator("#result")).to_be_visible()
        assert await findings(ada) == []
        await ada.get_by_role("link", name=re.compile("^3: replay")).click()
        await ada.wait_for_selector("#board")
        await bob.goto(club)
        await expect(bob.locator("#season .total")).to_have_text(["2", "1"])
        assert await findings(bob) == []
        assert server.data.query("SELECT count(*) FROM games_club") == [(1,)]


async def test_an_impossible_time_is_explained_and_the_form_keeps_what_was_typed(visit):
    page = await visit(timezone_id="Europe/London", **STILL)
    await page.goto("/tournaments")
    form = page.locator("form[data-post]")
    await form.get_by_label("Name").fill("Spring cup")
    offered = await form.get_by_label("Closes").input_value()
    for closes, cause in (
        ("2037-03-29T01:30", "clocks skip"),
        ("2020-01-01T12:00", "after it opens"),
    ):
        await form.get_by_label("Closes").fill(closes)
        await form.get_by_role("button").click()
        await expect(form.get_by_role("alert")).to_contain_text(cause)
    assert await findings(page) == []
    await form.get_by_label("Closes").fill(offered)
    await form.get_by_label("Closes").press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Spring cup")
    await page.get_by_role("button", name="Close it early").click()
    await page.get_by_role("button", name="Close it", exact=True).click()
    await expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
