"""The games with face-down cards, runs that move as one, pairs and redeals."""

import re

import pytest
from playwright.async_api import expect

from games.engine import moves
from games.engine.notation import split
from games.engine.variants import VARIANTS
from tests.support.lines import winning_line
from tests.support.processes.axe import findings
from tests.support.processes.browser import intercept
from tests.support.tables import dealt, played

STILL = {"reduced_motion": "reduce"}
# Only a pile's top card has a button, so this asks the board where a covered one lies.
FIND_CARD = """async ([pile, depth]) => {
    const canvas = document.querySelector("#board");
    if (!window.shownBoard) {
        const { Board } = await import(document.querySelector("link[href$='/board.js']").href);
        const { spotAt } = Board.prototype;
        Board.prototype.spotAt = function (x, y) {
            return spotAt.call((window.shownBoard = this), x, y);
        };
        canvas.dispatchEvent(new PointerEvent("pointermove"));
    }
    const [place, above] = shownBoard.scene[pile].places.slice(-depth);
    const { x, y } = canvas.getBoundingClientRect();
    return [x + place.x + place.w / 2, y + (place.y + above.y) / 2];
}"""


def last_said(table):
    return table.page.get_by_role("log").locator("p").last


async def no_double_click(table, might_be):
    if might_be:
        await table.page.wait_for_timeout(520)


async def card_point(table, pile, depth):
    if depth == 1:
        return await table.point(pile)
    return tuple(await table.page.evaluate(FIND_CARD, [pile, depth]))


async def drag(table, move):
    if move == "d":
        await no_double_click(table, not await table.pile("w").count())
        await table.click("stock")
    else:
        source, target, cards, _ = split(move)
        await table.drag(await card_point(table, source, cards), re.sub("^f$", "f1", target))
    await table.settled()


async def before(sit, variant, wanted, *arguments):
    """A table at the first move of the known win that `wanted` picks, that move, and the game."""
    number, line = winning_line(variant)
    game = dealt(VARIANTS[variant], int(number))
    for made, move in enumerate(line):
        if wanted(game.position, move):
            path = f"/play/{variant}/{number}"
            return await sit(path, *arguments, after=line[:made], **STILL), move, game
        game = game.replay(moves.check(game.position, move))
    raise AssertionError("The line has no such move")


async def has_won(table, variant):
    await table.page.wait_for_selector("[data-do=result]:not([hidden])")
    await table.button("Show result").click()
    await expect(table.page.locator("#result-score")).to_have_text(str(VARIANTS[variant].goal))


async def page_words(table):
    return " ".join(await table.page.locator("#table, #keys, #menu, #result").all_text_contents())


async def test_win_golf_by_single_taps_even_if_a_tap_is_set_to_pick_up(sit):
    number, line = winning_line("golf")
    table = await sit(f"/play/golf/{number}", "phone", {"tap": "choose"}, **STILL)
    for version, move in enumerate(line, start=1):
        await no_double_click(table, move != "d" and move == line[version - 2])
        await table.tap("stock" if move == "d" else split(move).source)
        await table.settled(version)
    await has_won(table, "golf")
    await expect(table.page.locator("#result-reason")).to_have_text("The table is clear.")
    assert "foundation" not in await page_words(table)


async def test_win_tripeaks_by_keys_that_count_the_uncovered_cards(sit):
    variant = VARIANTS["tripeaks"]
    number, line = winning_line(variant.id)
    table = await sit(f"/play/tripeaks/{number}", **STILL)
    assert await findings(table.page) == []
    game, heard = dealt(variant, int(number)), []
    for version, move in enumerate(line, start=1):
        position = game.position
        free = [n for n in variant.column_piles if position.top(n) and not position.is_covered(n)]
        names = [f"t{n}" for n in sorted(free, key=lambda n: variant.places[n - 1].across)]
        key = "d" if move == "d" else "1234567890"[names.index(split(move).source)]
        await table.page.keyboard.press(key)
        await table.settled(version)
        heard.append(await last_said(table).text_content())
        game = played(game, [move])
    assert len(re.findall(r"Place \d+ turns up", " ".join(heard))) == variant.face_down_count
    await has_won(table, variant.id)


async def test_win_pyramid_by_tapping_and_dragging_pairs(sit):
    number, line = winning_line("pyramid")
    table = await sit(f"/play/pyramid/{number}", **STILL)
    await table.click("t1")
    await expect(table.page.locator("#toast")).to_contain_text("is still covered")
    clicked = "t1"
    for version, move in enumerate(line, start=1):
        piles = ["stock"] if move == "d" else re.findall(r"[tws]\d*", move)
        if version % 2 and len(piles) == 2:
            await table.drag(*piles)
        elif version % 4 == 0 and move == "d" and (await table.state())["piles"]["s"]:
            await table.drag("s", "w")
        else:
            await no_double_click(table, piles[0] == clicked != "stock")
            for clicked in piles:
                await table.click(clicked)
        await table.settled(version)
    await has_won(table, "pyramid")


@pytest.mark.parametrize(
    ("variant", "by_hand"), [("klondike", 15), ("yukon", 6), ("spider-1", 10), ("josephine", 6)]
)
async def test_win_by_dragging_and_finish(sit, variant, by_hand):
    """The pointer takes over some moves before the last that reveals a card or moves several."""
    number, line = winning_line(variant)
    game, last = dealt(VARIANTS[variant], int(number)), 0
    for index, move in enumerate(line):
        checked = moves.check(game.position, move)
        if moves.reveals(game.position, checked) or (variant == "josephine" and ":" in move):
            last = index
        game = game.replay(checked)
    made = max(0, last - by_hand)
    table = await sit(f"/play/{variant}/{number}", after=line[:made], **STILL)
    finish = table.button("Finish")
    for version, move in enumerate(line[made:], start=made + 1):
        if await finish.is_visible():
            break
        await drag(table, move)
        await table.settled(version)
    await finish.click()
    await has_won(table, variant)
    if variant == "yukon":
        assert not re.findall(r"(?i)\b(?:stock|waste|draw)\b", await page_words(table))


async def test_undoing_a_turned_card_asks_first_and_the_replay_turns_it_again(sit):
    table, move, game = await before(
        sit, "klondike", lambda position, move: move != "d" and moves.reveals(position, move)
    )
    source, hidden = split(move).source, await table.labels()
    await drag(table, move)
    await expect(last_said(table)).to_contain_text(f"Column {source[1:]} turns up")
    shown = await table.labels()
    await table.button("Undo").click()
    await expect(table.page.locator("dialog[open]")).to_contain_text("showed you a new card")
    await table.button("Undo the move").click()
    await table.settled(game.move_count + 2)
    assert await table.labels() == hidden
    await table.button("Menu").click()
    await table.button("End game").click()
    await table.button("End game").click()
    await expect(table.page.locator("#result")).to_be_visible()

    await table.page.goto(f"/game/{table.game}/replay")
    await expect(table.pile("t7")).to_have_attribute("aria-label", re.compile("6 face-down cards"))
    for _ in range(game.move_count + 1):
        await table.button("Step forward").click()
    assert await table.labels() == shown
    await table.button("Step forward").click()
    assert await table.labels() == hidden

    # The server leaves out a win that would turn up cards which this game did not.
    review = {"done": True, "version": game.move_count + 3, "lost": None, "win": None}
    review["winnable"] = {"version": game.move_count + 1, "moves": game.move_count + 1, "undos": 1}
    await intercept(table.page, "**/review", lambda route: route.fulfill(json=review))
    await table.button("Review").click()
    await expect(table.page.locator("#review-text")).to_contain_text("The win is not shown")
    await table.button("Try again from there").click()
    await table.settled()
    assert await table.labels() == shown


async def test_keys_choose_how_many_cards_go_to_an_empty_column(sit):
    def has_choice(position, _):
        columns = position.variant.column_piles
        has_run = any(moves.legal.liftable(position, pile) > 2 for pile in columns)
        return has_run and position.stock_left and not all(position.piles[n] for n in columns)

    table, _, game = await before(sit, "spider-1", has_choice)
    position, keys = game.position, " 1234567890"
    sizes = {n: moves.legal.liftable(position, n) for n in position.variant.column_piles}
    source, empty = max(sizes, key=sizes.get), min(sizes, key=sizes.get)
    await table.click("stock")
    await expect(table.page.locator("#toast")).to_have_text(
        "Fill every empty column before you deal."
    )
    for _ in range(sizes[source] - 1):
        await table.page.keyboard.press(keys[source])
    await expect(last_said(table)).to_contain_text(" and 1 more. It can go to ")
    await table.page.keyboard.press(keys[empty])
    assert (await table.state())["undo"] == [f"t{source}-t{empty}:2"]


async def test_a_card_is_dragged_back_from_a_foundation(sit):
    def backs(position):
        return [move for move in moves.legal_moves(position) if move[0] == "f"]

    table, _, game = await before(sit, "klondike", lambda position, _: backs(position))
    move = backs(game.position)[0]
    await drag(table, move)
    assert (await table.state())["undo"][0] == move


async def test_the_stock_turns_the_waste_over(sit):
    table = await sit("/play/klondike-3/1", after=["d"] * 8, **STILL)
    await expect(table.pile("stock")).to_have_attribute(
        "aria-label", "Stock: empty. Turn the waste over"
    )
    await table.click("stock")
    await table.click("stock")
    await expect(last_said(table)).to_contain_text("Drew 3 cards, ending with")
    await table.button("Undo").click()  # These cards have been seen before, so it does not ask.
    assert (await table.state())["stock"] == 24
