"""What some browsers and systems do differently, imitated in Chromium."""

from tests.support.processes.browser import Table

COLOURS = """() => [...document.querySelectorAll("body *")].map((element) => {
    const style = getComputedStyle(element);
    return [element.id, style.color, style.backgroundColor, style.borderTopColor];
})"""
INTERRUPTED_AUDIO = """
    window.resumed = 0;
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = () => (window.resumed++, Promise.reject(new Error("busy")));
"""


async def test_without_light_dark_the_colours_are_the_light_ones(visit):
    async def rename_the_function(route):
        response = await route.fetch()
        await route.fulfill(
            response=response, body=(await response.text()).replace("light-dark(", "unknown(")
        )

    modern = await visit(settings={"felt": "wine"}, color_scheme="light")
    old = await visit(settings={"felt": "wine"}, color_scheme="dark")
    await old.route("**/*.css", rename_the_function)
    for page in (modern, old):
        await Table(page).open("/play/penta/1")
    assert await old.evaluate(COLOURS) == await modern.evaluate(COLOURS)


async def test_light_forced_colours_keep_the_felt_under_the_pale_slot_labels(sit):
    table = await sit("/play/penta/1", forced_colors="active", color_scheme="light")
    behind = await table.page.evaluate("getComputedStyle(board).backgroundColor")
    assert behind == "rgb(31, 115, 80)"


async def test_sound_is_resumed_after_an_interruption(visit):
    table = Table(await visit())
    await table.page.add_init_script(INTERRUPTED_AUDIO)
    await table.open("/play/penta/1")
    await table.click("stock")
    assert await table.page.evaluate("resumed") > 0
