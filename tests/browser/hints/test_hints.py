import asyncio
import re

import pytest
from playwright.async_api import expect

from games.engine.variants import SIXTY_THIEVES
from tests.support.lines import winning_line
from tests.support.processes.axe import findings
from tests.support.processes.browser import intercept
from tests.support.stacked import stacked_deal

NUMBER, LINE = winning_line("penta")
ONLY_A_DRAW = LINE[:229]
STILL = {"reduced_motion": "reduce"}
LONGER_THAN_AUTO_PLAY_MS = 700


async def first_hint(table):
    await table.page.keyboard.press("p")
    await table.button("Ask the solver").click()
    await expect(table.button("Play it")).to_be_visible()


async def follow_hints(table):
    """Hold H until the game ends. Each hint must promise a win, a move sooner than the last."""
    promised = []

    async def note(response):
        if response.url.endswith("/advice"):
            hint = await response.json()
            promised.append((hint["verdict"], hint["moves_left"]))

    words = await table.page.locator("#advice-detail").text_content()
    length = int(re.fullmatch(r"This line wins in (\d+) moves\.", words)[1])
    table.page.on("response", note)
    async with asyncio.timeout(300):
        while await table.page.evaluate("hint.ariaDisabled") == "false":
            await table.page.keyboard.down("h")
            await asyncio.sleep(0.02)
    await table.page.keyboard.up("h")
    assert promised == [("winnable", left) for left in range(length - 1, 0, -1)]
    return length


async def arrow_ends(table):
    """The piles at the hint's tail and at its tip."""
    script = """() => {
        const path = document.querySelector("#hint-arrow path");
        const origin = path.ownerSVGElement.getBoundingClientRect();
        const [x1, y1, , , x2, y2] = path.getAttribute("d").match(/[-\\d.]+/g).map(Number);
        const pileAt = (x, y) => [...document.querySelectorAll("[data-pile]")].find((pile) => {
            const box = pile.getBoundingClientRect();
            return x > box.left && x < box.right && y > box.top && y < box.bottom;
        })?.dataset.pile;
        return [pileAt(origin.x + x1, origin.y + y1), pileAt(origin.x + x2, origin.y + y2)];
    }"""
    return await table.page.evaluate(script)


async def test_when_only_a_draw_helps_the_stock_is_pointed_at_and_hints_go_on_to_the_win(sit):
    table = await sit(f"/play/penta/{NUMBER}", after=ONLY_A_DRAW, **STILL)
    assert (await table.state())["legal"] == ["d"]
    unlit = await table.pixel(await table.point("stock"))
    await first_hint(table)
    assert await table.pixel(await table.point("stock")) != unlit
    assert await arrow_ends(table) == ["stock", "w"]
    await expect(table.page.get_by_role("log")).to_contain_text("Draw a card. This line wins in")
    await follow_hints(table)
    assert (await table.state())["status"] == "won"


async def test_hints_win_a_new_deal_with_auto_play_on(sit):
    table = await sit("/play/forty-thieves?deal=winnable", settings={"autoPlay": True}, **STILL)
    await expect(table.page.get_by_role("heading", level=1)).to_contain_text("Winnable")
    await first_hint(table)
    before = (await table.state())["moves"]
    length = await follow_hints(table)
    state = await table.state()
    assert (state["status"], state["moves"]) == ("won", before + length)


async def test_a_tap_on_the_hinted_card_plays_the_hint_and_auto_play_waits(sit, server):
    """The hint is made up, so that it differs from a tap's own choice, which is column 2."""
    deal = stacked_deal(server, SIXTY_THIEVES, t1="AS 8D", t2="9D", t3="9D")
    table = await sit(deal, "phone", {"autoPlay": True}, **STILL)
    hint = {"version": 0, "move": "t1-t3", "reason": "This builds a run."}
    await intercept(table.page, "**/advice", lambda route: route.fulfill(json=hint))
    await table.button("Hint").tap()
    await expect(table.button("Play it")).to_be_visible()
    assert await arrow_ends(table) == ["t1", "t3"]
    await table.tap("t1")
    await expect(table.page.locator("#advice")).to_be_hidden()
    await table.page.wait_for_timeout(LONGER_THAN_AUTO_PLAY_MS)
    state = await table.state()
    assert (state["undo"], state["harmless"]) == (["t1-t3"], ["t1-f1"])


async def test_help_warns_once_before_it_ends_a_clean_run(sit):
    table = await sit("/play/penta?deal=winnable")
    await table.page.keyboard.press("p")
    await expect(table.page.get_by_role("dialog")).to_contain_text("The solver sees the stock")
    await table.button("No, thanks").click()
    await expect(table.page.locator("#advice")).to_be_hidden()
    assert (await table.state())["clean"]
    await first_hint(table)
    state = await table.state()
    assert (state["clean"], state["version"]) == (False, 0)
    await table.open(table.page.url)
    await table.page.keyboard.press("c")
    await expect(table.page.locator("#advice")).to_contain_text("Yes, you can still win.")
    await table.button("Show me").click()
    await expect(table.button("Play it")).to_be_visible()
    await table.page.keyboard.press("Escape")
    await expect(table.page.locator("#hint-arrow")).to_be_hidden()


async def test_play_goes_on_while_the_solver_thinks_and_a_late_answer_is_dropped(sit):
    table = await sit("/play/penta?deal=winnable")
    await first_hint(table)
    await table.page.keyboard.press("Escape")
    may_answer = asyncio.Event()

    async def delay(route):
        response = await route.fetch()
        await may_answer.wait()
        await route.fulfill(response=response)

    await intercept(table.page, "**/advice", delay)
    await table.page.keyboard.press("h")
    await expect(table.page.locator("#advice")).to_contain_text("thinking")
    await table.play_by_keys("d")
    await table.settled(1)
    async with table.page.expect_request_finished(lambda request: "advice" in request.url):
        may_answer.set()
    await table.page.wait_for_timeout(400)
    await expect(table.page.locator("#advice")).to_be_hidden()
    await expect(table.page.locator("#hint-arrow")).to_be_hidden()


async def test_without_a_win_a_hint_says_so_and_offers_the_best_line(sit, server):
    """Every Ace but one lies under a King, at the foot of a full column."""
    aces = ["AS", "AS", "AH", "AH", "AH", "AC", "AC", "AC", "AD", "AD", "AD"]
    kings = ["KS", "KS", "KH", "KH", "KH", "KC", "KC", "KC", "KD", "KD", "KD"]
    twos = [ace.replace("A", "2") for ace in aces]
    columns = {
        f"t{n}": f"{ace} {two} {ace.replace('A', '5')} {ace.replace('A', '8')} {king}"
        for n, (ace, two, king) in enumerate(zip(aces, twos, kings, strict=True), 1)
    }
    table = await sit(stacked_deal(server, SIXTY_THIEVES, t12="8S 5S KS 2S AS", **columns))
    await first_hint(table)
    await expect(table.page.locator("#advice-detail")).to_have_text(
        re.compile(r"No win (found|exists)\. Best line scores \d+\.")
    )


async def test_todays_daily_gives_no_solver_hint_and_says_when_it_will(sit):
    table = await sit("/play/penta/daily")
    await table.page.keyboard.press("p")
    await expect(table.page.locator("#advice")).to_contain_text("The solver opens in")
    assert (await table.state())["clean"]


@pytest.mark.parametrize(
    ("screen", "scheme"), [("desktop", "light"), ("phone", "dark"), ("sideways", "light")]
)
async def test_a_hint_has_no_finding_and_draws_nothing_while_it_stands(sit, screen, scheme):
    table = await sit("/play/sixty-thieves?deal=winnable", screen, color_scheme=scheme, **STILL)
    await first_hint(table)
    await expect(table.button("Play it")).to_be_in_viewport(ratio=1)
    await expect(table.page.locator("#advice")).to_be_in_viewport(ratio=1)
    assert await findings(table.page) == []
    count = """async () => {
        let asked = 0;
        window.requestAnimationFrame = () => asked++;
        await new Promise((resolve) => setTimeout(resolve, 500));
        return asked + document.getAnimations().length;
    }"""
    assert await table.page.evaluate(count) == 0
