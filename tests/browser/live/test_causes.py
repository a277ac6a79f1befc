"""A table that cannot connect says why, and what to do next."""

from playwright.async_api import expect

from tests.support.processes.browser import Table

ACCOUNT = {"name": "Ada of the table", "password": "twelve tidy columns"}


async def fill_in(page, **fields):
    for name, value in fields.items():
        await page.fill(f"main [name={name}]", value)
    async with page.expect_navigation():
        await page.locator("main form button:not([type=button])").last.click()


async def test_a_proxy_that_passes_no_websockets_is_named_and_reported_once(visit, link):
    link.passes_websockets = False
    table, requested = Table(await visit(url=link.url)), []
    table.page.on("request", lambda request: requested.append(request.url))
    async with table.page.expect_request("**/api/games/*?sockets=failing"):
        await table.open("/play/penta/1")
        await table.play_by_keys("d")
    await expect(table.page.locator("#offline")).to_contain_text("may be blocking websockets")
    link.passes_websockets = True
    await table.settled(1)
    await expect(table.page.locator("#offline")).to_be_empty()
    assert sum("sockets=failing" in url for url in requested) == 1


async def test_no_socket_is_tried_until_the_server_answers_over_http(sit, link):
    """Firefox waits longer after each socket that fails, so an outage must not make many."""
    table, sockets = await sit("/play/penta/1", url=link.url), []
    await table.play_by_keys("d")
    await table.settled(1)
    table.page.on("websocket", lambda socket: sockets.append(socket.url))
    link.cut()
    for _ in range(2):
        await table.page.wait_for_event("requestfailed", lambda request: "/api/" in request.url)
    await table.play_by_keys("d")
    link.mend()
    await table.settled(2)
    assert len(sockets) == 1


async def test_after_a_logout_the_table_leads_to_the_login_and_keeps_its_move(sit, link):
    table = await sit("/play/penta/1", url=link.url)
    other = await table.page.context.new_page()
    await other.goto("/signup")
    await fill_in(other, **ACCOUNT)
    link.cut()
    await table.play_by_keys("d")
    await table.page.context.clear_cookies()
    link.mend()
    dialog = table.page.get_by_role("alertdialog", name="You have been logged out")
    await expect(dialog).to_contain_text("will then send the 1 move")
    await dialog.get_by_role("link", name="Log in").click()
    await fill_in(table.page, **ACCOUNT)
    await table.settled(1)


async def test_after_a_deletion_the_table_says_so_and_offers_a_new_deal(sit):
    table = await sit("/play/penta/1")
    await table.play_by_keys("d")
    await table.settled(1)
    other = await table.page.context.new_page()
    await other.goto("/account/delete")
    await other.get_by_label("I understand").check()
    await fill_in(other)
    dialog = table.page.get_by_role("alertdialog", name="This game has been deleted")
    await expect(dialog.get_by_role("link", name="New deal")).to_be_visible()
