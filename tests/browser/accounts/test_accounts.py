import json
import secrets

import pytest
from playwright.async_api import expect

from tests.support.processes.axe import findings
from tests.support.visitors import PASSWORD


async def submit(page, button, **fields):
    for name, text in fields.items():
        await page.locator(f"main input[name={name}]").fill(text)
    await page.get_by_role("button", name=button, exact=True).click()


async def test_a_guest_signs_up_and_a_later_guest_joins_the_account(sit):
    table, name = await sit("/play/penta?deal=winnable"), f"<i>Zoë</i> {secrets.token_hex(3)}"
    page, first = table.page, table.game
    await table.play_by_keys("dd")
    await table.settled(2)
    await page.goto("/")
    guest = await page.locator(".personal bdi").text_content()
    await page.get_by_role("link", name="your account").click()
    await page.get_by_role("link", name="Sign up").click()
    await expect(page.get_by_label("Name", exact=True)).to_have_value(guest)
    await page.get_by_label("Name", exact=True).fill(name)
    await page.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.get_by_role("button", name="Create account").dblclick(delay=60)
    await expect(page.get_by_role("heading", level=1)).to_have_text(name)

    await submit(page, "Log out")
    await expect(page.get_by_role("link", name="Log in")).to_be_visible()
    await expect(page.locator("#unfinished a")).to_have_count(0)
    await table.open("/play/sixty-thieves?deal=winnable")
    second = table.game
    await table.play_by_keys("d")
    await table.settled(1)

    await page.goto("/login?next=/")
    await submit(page, "Log in", name=name.upper(), password=PASSWORD)
    await expect(page.locator(".personal bdi")).to_have_text(name)
    await page.locator(f"#unfinished a[href='/game/{first}']").click()
    await table.settled(2)
    await table.play_by_keys("d")
    await table.settled(3)

    await page.goto("/account")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download").click()
    games = json.loads((await (await download.value).path()).read_text())["games"]
    assert [(game["game"], game["moves"]) for game in games] == [(first, 3), (second, 1)]


@pytest.mark.parametrize(("width", "scheme"), [(1440, "light"), (360, "dark")])
async def test_no_account_page_has_a_finding_or_overflows(visit, width, scheme):
    page = await visit(viewport={"width": width, "height": 800}, color_scheme=scheme)

    async def check():
        await page.wait_for_load_state()
        assert await findings(page) == []
        assert await page.evaluate("document.documentElement.scrollWidth") == width
        brand, corner = [await page.locator(s).bounding_box() for s in (".brand", ".personal")]
        assert corner["y"] < brand["y"] + brand["height"], "the masthead's corner has wrapped"

    await page.goto("/login")
    await submit(page, "Log in", name=secrets.token_hex(6), password="wrong")
    await expect(page.get_by_text("do not match")).to_be_visible()
    await check()
    for path in ("/account", "/account/reset", "/account/reset/a/b", "/signup"):
        await page.goto(path)
        await check()
    await submit(page, "Create account", name="W" * 24 + secrets.token_hex(3), password="123")
    await expect(page.get_by_label("Password", exact=True)).to_be_focused()
    await check()
    await submit(page, "Create account", password=PASSWORD)
    await expect(page.get_by_text("Your account is ready")).to_be_visible()
    await check()
    await page.goto("/account/delete")
    await check()
