from playwright.async_api import expect

from tests.support.processes.browser import PLAIN_HOST, Table
from tests.support.processes.server import Server

CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = "() => { navigator.share = async (data) => (window.shared = data); }"


async def test_settings_take_effect_at_once_and_persist(sit):
    table = await sit("/play/sixty-thieves/1", reduced_motion="reduce")
    page = table.page

    async def looks():
        box = await table.box("stock")
        felt = await page.evaluate("getComputedStyle(table).backgroundColor")
        return felt, box["x"], await table.pixel((box["x"] + 8, box["y"] + 70))

    before = await looks()
    await table.button("Menu").click()
    await table.button("Settings").click()
    for name in ("Dark", "Wine", "Navy"):
        await page.get_by_role("radio", name=name).check()
    await page.get_by_role("switch", name="Left-handed").check()
    changed = await looks()
    assert all(old != new for old, new in zip(before, changed, strict=True))
    await table.open(page.url)
    assert await looks() == changed


async def test_damaged_settings_are_ignored(sit):
    table = await sit(
        "/play/penta?deal=winnable", settings={"felt": 7, "back": "plaid", "sound": None}
    )
    await table.page.evaluate("localStorage.setItem('patience-hall.settings', 'null')")
    await table.open(table.page.url)
    await table.play_by_keys("d")
    await table.settled(1)


async def test_mute_silences_the_table(sit):
    table = await sit("/play/penta?deal=winnable")
    await table.page.evaluate(
        "() => { window.heard = 0; AudioBufferSourceNode.prototype.start = () => window.heard++;"
        " AudioScheduledSourceNode.prototype.stop = () => {}; }"
    )
    await table.page.keyboard.type("dmdd")
    assert await table.page.evaluate("heard") == 1


async def test_the_introduction_shows_once_and_blocks_nothing(sit):
    table = await sit("/play/penta?deal=winnable", settings={"introsSeen": ""})
    intro = table.page.get_by_role("region", name="Introduction")
    await expect(intro).to_contain_text("up in any suit")
    await table.play_by_mouse("d")
    await table.settled(1)
    await table.button("Just play").click()
    await table.open("/play/penta?deal=winnable")
    await expect(intro).to_be_hidden()
    await table.open("/play/sixty-thieves?deal=winnable")
    await expect(intro).to_contain_text("up by suit")


async def test_a_phone_opens_its_share_sheet_at_once(sit, server):
    table = await sit("/play/penta?deal=winnable", "phone")
    await table.page.evaluate(SHARE_SHEET)
    await table.button("Share").click()
    deal = (await table.state())["deal"]
    assert await table.page.evaluate("shared.url") == f"{server.url}/deal/{deal}"
    await expect(table.page.get_by_role("dialog")).to_be_hidden()


async def test_a_result_can_be_copied_with_or_without_a_share_sheet(sit, server):
    table = await sit(
        "/play/penta?deal=winnable", after="d undo d resign".split(), permissions=CLIPBOARD
    )
    page, state = table.page, await table.state()
    link = f"{server.url}/deal/{state['deal']}?beat={state['game']}"

    async def copied():
        await expect(page.locator("#result #toast")).to_have_text("Link copied")
        return await page.evaluate("navigator.clipboard.readText()")

    await page.evaluate("navigator.share = undefined")
    await table.button("Share").click()
    assert await copied() == link

    await table.open(page.url)
    await page.evaluate("navigator.clipboard.writeText('')")
    await page.evaluate(SHARE_SHEET)
    await table.button("Share").click()
    await table.button("Copy").click()
    assert (await copied(), await page.evaluate("window.shared")) == (link, None)

    await table.button("Share").click()
    await table.button("Share with…").click()
    text = "Penta: beat 0 in 1 move (practice)."
    assert await page.evaluate("shared") == {"text": text, "url": link}


async def test_copy_is_still_there_when_a_phones_sheet_is_cancelled(sit):
    table = await sit("/play/penta?deal=winnable", "phone", permissions=CLIPBOARD)
    cancelled = "Promise.reject(new DOMException('', 'AbortError'))"
    await table.page.evaluate(f"() => {{ navigator.share = () => {cancelled}; }}")
    await table.button("Share").click()
    await table.button("Copy").click()
    await expect(table.page.locator("#toast")).to_have_text("Link copied")


async def test_sharing_copies_on_plain_http(visit):
    with Server({"ALLOWED_HOSTS": f"{PLAIN_HOST},127.0.0.1"}) as server:
        url = f"http://{PLAIN_HOST}:{server.port}"
        table = await Table(await visit(url=url)).open("/play/penta?deal=winnable")
        assert not await table.page.evaluate("isSecureContext")
        deal = (await table.state())["deal"]
        await table.button("Share").click()
        await expect(table.page.locator("#toast")).to_have_text("Link copied")
        await table.page.goto("/")
        field = table.page.get_by_role("textbox", name="Deal number")
        await field.press("Control+v")
        await expect(field).to_have_value(f"{url}/deal/{deal}")
        await table.page.close()
