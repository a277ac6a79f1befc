import secrets

from playwright.async_api import expect

from tests.support.processes.browser import Table, intercept
from tests.support.visitors import PASSWORD

ALL_SAVED = "() => localStorage.getItem('patience-hall.unsaved-settings') === '{}'"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


async def enter(page, path, button, name):
    await page.goto(f"{path}?next=/rules")
    await page.locator("main input[name=name]").fill(name)
    await page.locator("main input[name=password]").fill(PASSWORD)
    await page.get_by_role("button", name=button, exact=True).click()
    await page.wait_for_url(lambda url: "?" not in url)
    await page.wait_for_function(ALL_SAVED)


async def choose(page, option):
    await page.get_by_role("button", name="Settings").click()
    await page.get_by_role("radio", name=option).check()


async def test_settings_follow_an_account_to_another_device(visit):
    name = f"Ada {secrets.token_hex(3)}"
    laptop = await visit(settings={"theme": "dark", "introsSeen": "penta"})
    await enter(laptop, "/signup", "Create account", name)
    phone = await visit("phone", {"theme": "light", "felt": "blue", "introsSeen": "penta-fives"})
    await enter(phone, "/login", "Log in", name)
    kept = await phone.evaluate("fetch('/api/settings').then((answer) => answer.json())")
    assert kept["settings"] == {"theme": "dark", "felt": "blue", "introsSeen": "penta penta-fives"}

    await choose(phone, "Wine")
    await phone.wait_for_function(ALL_SAVED)
    await laptop.evaluate(COME_BACK)
    await expect(laptop.locator("html")).to_have_attribute("data-felt", "wine")

    # The colours are right before any module has run.
    await choose(laptop, "Slate")
    await laptop.wait_for_function(ALL_SAVED)
    await intercept(phone, "**/js/common/settings.js", lambda route: route.abort())
    await phone.reload()
    await expect(phone.locator("html")).to_have_attribute("data-felt", "slate")


async def test_a_choice_that_could_not_be_sent_is_sent_by_the_next_page(visit):
    page = await visit(settings={"felt": "blue"})
    await enter(page, "/signup", "Create account", f"Bob {secrets.token_hex(3)}")
    await intercept(page, "**/api/settings", lambda route: route.abort())
    async with page.expect_event("requestfailed", lambda sent: sent.url.endswith("/api/settings")):
        await choose(page, "Wine")
    later = await page.context.new_page()
    await later.goto("/rules")
    await later.wait_for_function(ALL_SAVED)
    kept = await later.evaluate("fetch('/api/settings').then((answer) => answer.json())")
    assert kept["settings"]["felt"] == "wine"


async def test_a_choice_on_an_offline_page_reaches_the_account(visit):
    page = await visit()
    await enter(page, "/signup", "Create account", f"Cy {secrets.token_hex(3)}")
    await choose(page, "Blue")  # A device's own choice never replaces the account's by itself.
    await page.wait_for_function(ALL_SAVED)
    await page.goto("/offline")
    await choose(page, "Wine")
    await page.goto("/rules")
    await page.wait_for_function(ALL_SAVED)
    kept = await page.evaluate("fetch('/api/settings').then((answer) => answer.json())")
    assert kept["settings"]["felt"] == "wine"


async def test_a_guests_settings_make_no_request(visit):
    page, asked = await visit(), []
    page.on("request", lambda request: asked.append(request.url))
    table = await Table(page).open("/play/penta/1")
    await page.keyboard.press("m")
    await page.evaluate(COME_BACK)
    await table.open(page.url)
    assert [url for url in asked if "/api/settings" in url] == []
