"""What the service worker keeps, when it steps in, and how one release follows another."""

import shutil

from playwright.async_api import expect

from tests.browser.offline.device import CACHED, GAME_PREFIX, prepared, stored_games, until
from tests.support.processes.browser import Table, chromium, new_visitor
from tests.support.processes.server import NO_WORKER, ROOT, Server

CACHED_TEXT = """async () => {
    const [name] = await caches.keys();
    const answers = await (await caches.open(name)).matchAll();
    return (await Promise.all(answers.map((each) => each.text()))).join();
}"""


async def test_a_new_release_replaces_the_old_and_takes_its_unsent_game(visit, tmp_path):
    shutil.copytree(ROOT / "frontend", tmp_path / "frontend")
    with (tmp_path / "frontend/static/js/site.js").open("a") as script:
        script.write("// The next release.\n")
    with Server(NO_WORKER) as server:
        table = await prepared(await visit(url=server.url, service_workers="allow"))
        old_page = table.page
        [(old, old_files)] = (await old_page.evaluate(CACHED)).items()
        server.stop()
        await table.open("/play/golf")
        await table.play_by_keys("dd")
        await table.settled(2)
        await old_page.goto("/offline")
        [game] = await stored_games(old_page)

        server.env["PYTHONPATH"] = f"{tmp_path}:{ROOT}"
        server.start()
        page = await old_page.context.new_page()
        await page.goto("/rules")
        await page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => 0)")
        await until(page, f"caches.match('/open-pages', {{ cacheName: '{old}' }}).then(Boolean)")
        [new_files] = [
            files for name, files in (await page.evaluate(CACHED)).items() if name != old
        ]
        assert len(new_files) == len(old_files)
        assert set(new_files).isdisjoint(old_files)
        court = next(address for address in old_files if "/courts/" in address)
        assert await old_page.evaluate("(url) => fetch(url).then((it) => it.ok)", court)

        await until(page, f"!localStorage['{GAME_PREFIX}{game['key']}']")  # Either page sends it.
        await old_page.close()
        await page.goto(f"/offline/golf/{game['deal']['number']}/{game['key']}")
        await page.wait_for_url("**/game/*")
        assert (await Table(page).state())["moves"] == 2
        await page.reload()
        await until(page, f"caches.has('{old}').then((has) => !has)")


async def test_the_cache_follows_the_language_and_holds_nothing_private(visit, server, link):
    page = await visit(url=link.url, service_workers="allow")
    await page.goto("/signup")
    await page.locator("main [name=name]").fill("Wilhelmina")
    await page.locator("main [type=password]").first.fill("twelve tidy columns")
    await page.keyboard.press("Enter")
    await expect(page.locator(".masthead")).to_contain_text("Wilhelmina")
    table = await prepared(page)
    code = table.game
    await page.goto("/offline")
    await page.locator("footer").get_by_role("button", name="Deutsch").click()
    await expect(page.locator("html")).to_have_attribute("lang", "de")
    await until(page, "navigator.serviceWorker.controller.scriptURL.endsWith('=de')")
    await page.goto("/account")
    await page.locator("form[action='/logout'] button").click()
    await expect(page.locator(".masthead")).not_to_contain_text("Wilhelmina")
    await page.reload()
    await until(page, "caches.keys().then((names) => names.length === 1)")

    [addresses] = (await page.evaluate(CACHED)).values()
    assert {address.split("/")[3] for address in addresses} == {"static", "catalogues", "kept"}
    text, cookies = await page.evaluate(CACHED_TEXT), await page.context.cookies()
    tokens = [each["value"] for each in cookies if len(each["value"]) > 20]
    assert [secret for secret in ("Wilhelmina", code, *tokens) if secret in text] == []

    link.is_silent = True
    await table.open("/play/golf")
    await expect(page.locator("#offline-bar")).to_contain_text("später hochgeladen")
    await table.play_by_keys("d")
    await table.settled(1)
    link.cut()
    await page.keyboard.press("h")
    await expect(page.locator("#toast")).to_contain_text("Tipps brauchen")
    address = page.url
    await table.button("Menü").click()
    await page.get_by_role("link", name="Regeln").click()
    await page.locator("main a.primary").first.click()
    await expect(page).to_have_url(address)

    # The upload must get new cookies by itself, and two tabs must not make two guests.
    other = await Table(await page.context.new_page()).open(address)
    await page.context.clear_cookies()
    players = server.data.query("SELECT id FROM games_player")
    link.round_trip = 0.3
    link.mend()
    for tab in (table, other):
        await tab.page.evaluate("dispatchEvent(new Event('online'))")
    for tab in (table, other):
        await tab.page.wait_for_url("**/game/*", timeout=15_000)
    assert len(server.data.query("SELECT id FROM games_player")) == len(players) + 1


async def test_the_site_can_be_installed(server):
    async with chromium(is_whole=True) as browser:
        page = await (await new_visitor(browser, server.url)).new_page()
        await page.goto("/")
        tools = await page.context.new_cdp_session(page)
        manifest = await tools.send("Page.getAppManifest")
        faults = (await tools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert manifest["errors"] == []
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}  # As every test profile is.
