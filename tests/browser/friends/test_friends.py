"""Two people find, challenge and answer each other, each in a browser of their own."""

import secrets

import pytest
from playwright.async_api import expect

from games.models import Reaction
from tests.browser.friends.circle import circle, named, sent
from tests.support.processes.axe import findings
from tests.support.processes.browser import Table

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def person(server, new_bot):
    async def make():
        return await named(new_bot(server), f"Friend {secrets.token_hex(4)}")

    return make


@pytest.fixture
def page_of(server, visit):
    async def make(bot, screen="desktop", **options):
        page = await visit(screen, reduced_motion="reduce", **options)
        jar = [{"name": key, "value": text, "url": server.url} for key, text in bot.cookies.items()]
        await page.context.add_cookies(jar)
        return page

    return make


async def play_out(page, bot, moves):
    await page.wait_for_url("**/game/*")
    table = Table(page)
    await table.settled()
    await bot.play(table.game, f"{moves} resign")
    await expect(page.locator("#result")).to_be_visible()


async def test_from_finding_a_friend_to_sending_one_back(server, person, page_of):
    server.data.fill_pool("penta", 1)
    ada, bob = await person(), await person()
    hers, his = await page_of(ada), await page_of(bob, "phone")
    await his.goto("/inbox")

    await hers.goto("/friends")
    await hers.get_by_role("searchbox").fill(f" {bob.name.upper()}")
    await hers.locator("#found").locator("[data-change=follow]").dblclick()
    await expect(hers.locator("#friend-list")).to_contain_text(bob.name)
    await expect(his.locator("#inbox")).to_contain_text(f"{ada.name} now follows you.")
    await his.get_by_role("button", name="Follow back").click()
    await expect(hers.get_by_role("link", name="Inbox, 1 unread")).to_be_visible()

    await hers.locator("#friend-list").get_by_role("link", name="Challenge").click()
    await hers.locator("#play-and-send select").select_option("penta")
    await hers.get_by_role("button", name="Play a deal and send it").click()
    await play_out(hers, ada, "d d")
    await expect(hers.locator("#result-friends")).to_contain_text(f"has gone to {bob.name}")

    await his.get_by_role("link", name="Play the deal").click()
    await his.locator("main a[href*='/play?beat=']").first.click()
    await play_out(his, bob, "d")
    phrases = his.locator("#result-friends .reactions button")
    await expect(phrases).to_have_text([str(each) for each in Reaction.Phrase.labels])
    await phrases.first.click()
    await expect(his.locator("#result-friends")).to_contain_text("You said “Well played”")

    await hers.goto("/inbox")
    await expect(hers.locator("#inbox")).to_contain_text(f"{bob.name} says “Well played”")
    await expect(hers.get_by_role("link", name="Inbox", exact=True)).to_be_visible()
    await hers.get_by_role("link", name="Send one back").click()
    await expect(hers.locator(".head-to-head")).to_contain_text("0 won, 1 lost")
    await expect(hers.locator("#play-and-send select")).to_have_value("penta")


async def test_inviting_and_blocking_by_keyboard_with_no_finding(person, page_of):
    me, rival, other = [await person() for _ in range(3)]
    made = await circle(me, rival, other)
    page, found = await page_of(me, "phone", color_scheme="dark"), []
    for path in ("/inbox", "/friends?name=friend"):
        await page.goto(path)
        found += await findings(page)

    await page.goto(f"/club/{made.club}")
    await page.get_by_role("button", name="Invite friends").press("Enter")
    await page.get_by_role("button", name=f"Invite: {other.name}").press("Enter")
    await expect(page.get_by_role("button", name=f"Invited: {other.name}")).to_be_focused()
    assert (await other.get("/api/inbox")).json()["items"][0]["kind"] == "club_invitation"
    found += await findings(page)

    await page.goto(f"/friends/{rival.code}")
    found += await findings(page)
    await page.get_by_role("button", name=f"Block {rival.name}").press("Enter")
    await page.locator("#confirm-yes").press("Enter")
    await expect(page.get_by_role("button", name="Unblock")).to_be_focused()
    await expect(page.locator("#play-and-send")).to_be_hidden()
    assert found == []


async def test_a_page_out_of_sight_gives_up_its_socket_and_catches_up(person, page_of):
    ada, bob, cy = [await person() for _ in range(3)]
    page = await page_of(ada)
    async with page.expect_websocket() as opened:
        await page.goto("/friends")
    await sent(bob, f"/api/players/{ada.code}/follow", follow=True)
    await expect(page.get_by_role("link", name="Inbox, 1 unread")).to_be_visible()

    async with (await opened.value).expect_event("close"):
        await page.evaluate(SET_HIDDEN, True)
    await sent(cy, f"/api/players/{ada.code}/follow", follow=True)
    await page.evaluate(SET_HIDDEN, False)
    await expect(page.get_by_role("link", name="Inbox, 2 unread")).to_be_visible()
