from playwright.async_api import expect

from tests.support import racing
from tests.support.processes.browser import Table, chromium, new_visitor
from tests.support.processes.server import Server
from tests.support.visitors import PASSWORD

REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation",
    (event) => violated(`${event.documentURI} ${event.effectiveDirective} ${event.blockedURI}`))"""
INLINE_SCRIPT = """() => document.body.append(
    Object.assign(document.createElement("script"), {textContent: "window.ran = true"}))"""


async def test_a_browser_meets_no_violation_and_refuses_an_inline_script(new_bot):
    violations = []
    with Server({"DJANGO_SUPERUSER_PASSWORD": PASSWORD}) as server:
        server.manage("createsuperuser", "--no-input", "--username=warden", "--email=")
        async with chromium() as browser:
            context = await new_visitor(browser, server.url)
            await context.expose_function("violated", lambda text: violations.append(text))
            await context.add_init_script(REPORT_VIOLATIONS)
            page = await context.new_page()

            table = await Table(page).open("/play/sixty-thieves/1")
            await table.click("stock")
            await table.settled(1)
            state = await table.state()
            cookies = {each["name"]: each["value"] for each in await context.cookies()}
            host = new_bot(server, cookies)
            await host.play(state["game"], "resign")

            race = await racing.gather([host])
            await page.goto(f"/race/{race}")
            await racing.act(new_bot(server), f"/{race}/join")
            await expect(page.locator("#roster li")).to_have_count(2, timeout=30_000)

            paths = f"/game/{state['game']}/replay /deal/{state['deal']} / /daily /leaderboards"
            for path in f"{paths} /races /rules/penta /account /nowhere /admin/".split():
                await page.goto(path)
            await page.fill("[name=username]", "warden")
            await page.fill("[name=password]", PASSWORD)
            await page.click("[type=submit]")
            await page.wait_for_url(f"{server.url}/admin/")
            lists = await page.eval_on_selector_all("#content-main th a", "a => a.map(e => e.href)")
            rows = [
                f"/admin/{name}/1/change/" for name in ("auth/user", "games/player", "games/game")
            ]
            assert len(lists) > 5
            for path in (*lists, *rows):
                assert (await page.goto(path)).status == 200
            assert await page.evaluate("window.ran") is None
            assert violations == []

            async with page.expect_console_message(lambda line: "Content Security" in line.text):
                await page.evaluate(INLINE_SCRIPT)
            assert (
                await page.evaluate("new Promise(r => setTimeout(r)).then(() => window.ran)")
                is None
            )
            assert [each.split()[1:] for each in violations] == [["script-src-elem", "inline"]]
