from playwright.async_api import expect

from tests.languages.catalogues import worded
from tests.support import racing


async def a_busy_home_page_and_the_friends_lists(tour):
    shown, host = await tour.player("Ermintrude Postlethwaite"), await tour.player("O" * 30)
    game = (await shown.start("penta", number="3"))["game"]
    await shown.play(game, "d")
    await shown.post(f"/api/games/{game}/watchable", {"watchable": True})
    await racing.gather([host], public=True)

    page = await tour.page_of(await tour.player("Onlooker"))
    await page.goto("/")
    await expect(page.locator("#activity")).to_contain_text("Ermintrude")
    await tour.check(page)
    await page.goto("/leaderboards/penta?among=friends")
    await page.get_by_text(worded("How the rating works")).click()
    await tour.check(page)


SCENES = [a_busy_home_page_and_the_friends_lists]
