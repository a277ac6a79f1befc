"""The friends' pages and dialogs, for `tests/browser/clipping`."""

from playwright.async_api import expect

from tests.browser.friends.circle import circle, named
from tests.languages.catalogues import worded

NAMES = ("Philippa Wintersborough", "Q" * 30, "Fitzwilliam Darcy-Pemberley")


async def friends_and_the_inbox(tour):
    me, rival, other = [await named(tour.new_bot(), name) for name in NAMES]
    made = await circle(me, rival, other)
    page = await tour.page_of(me)
    paths = f"/friends?name=fitz /friends/{rival.code} /player/{rival.code} /inbox"
    await tour.check_paths(page, paths)

    await page.goto(f"/club/{made.club}")
    await page.get_by_role("button", name=worded("Invite friends")).click()
    await expect(page.locator(".picker li")).to_have_count(2)
    await tour.check(page)

    await page.goto(f"/game/{made.answer}")
    await page.get_by_text(worded("Challenge a friend to beat this")).click()
    await expect(page.locator(".picker li")).to_have_count(2)
    await tour.check(page)


SCENES = [friends_and_the_inbox]
