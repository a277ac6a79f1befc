from itertools import product

import pytest
from playwright.async_api import expect

from games.engine.variants import PENTA, SIXTY_THIEVES
from tests.support.processes.browser import SCREENS
from tests.support.stacked import stacked_deal

# Every other game is laid out like one of these.
LAYOUTS = [
    *product(["sixty-thieves", "penta", "penta-fives", "freecell", "eight-off"], SCREENS),
    *product(["klondike", "spider-1", "yukon", "tripeaks", "pyramid"], ["desktop", "phone"]),
]


@pytest.fixture(scope="module")
def deal(server):
    return stacked_deal(server, SIXTY_THIEVES, t1="8D", t3="9D", t4="AS")


async def press(table, keys):
    for key in keys.split():
        await table.page.keyboard.press(key)


async def test_tab_arrows_and_enter_move_a_card_under_a_visible_focus(sit, deal):
    table = await sit(deal)
    await press(table, "Tab Tab")
    await expect(table.pile("stock")).to_be_focused()
    await press(table, "ArrowUp" + " ArrowLeft" * 11 + " Enter")
    await expect(table.pile("t1")).to_have_css("outline-style", "solid")
    await expect(table.page.get_by_role("log")).to_contain_text(
        "Holding 8 of diamonds. It can go to column 3"
    )
    await press(table, "ArrowRight ArrowRight Space")
    assert (await table.state())["piles"]["t3"][-2:] == ["9D", "8D"]


@pytest.mark.parametrize(("variant", "screen"), LAYOUTS)
async def test_arrows_reach_every_pile_but_a_face_down_place(sit, screen, variant):
    table = await sit(f"/play/{variant}/1", screen)
    reached = await table.page.evaluate(
        """() => {
            const reached = new Set([document.querySelector("[data-pile][tabindex='0']")]);
            for (const button of reached) {
                for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
                    button.focus();
                    dispatchEvent(new KeyboardEvent("keydown", { key }));
                    reached.add(document.activeElement);
                }
            }
            return reached.size;
        }"""
    )
    assert reached == sum(": a face-down card" not in label for label in await table.labels())


@pytest.mark.parametrize(("undo", "redo"), [("u", "r"), ("Control+z", "Control+Shift+Z")])
async def test_undo_and_redo(sit, deal, undo, redo):
    table = await sit(deal)
    await press(table, f"4 f 1 b {undo} {undo} {redo}")
    state = await table.state()
    assert (state["version"], state["score"], state["piles"]["t1"][-1]) == (5, 1, "8D")


async def test_other_layouts_and_the_number_pad_work_as_a_latin_keyboard(sit, server):
    table = await sit(stacked_deal(server, SIXTY_THIEVES, stock="8D", t3="9D", t12="9D"))
    typed = [("ג", "KeyD"), ("'", "KeyW"), ("3", "Numpad3"), ("3", "Numpad3"), ("+", "NumpadAdd")]
    for key, code in [*typed, ("؟", "Slash")]:
        await table.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    state = await table.state()
    assert (state["moves"], state["piles"]["t12"][-1]) == (3, "8D")
    await expect(table.page.get_by_role("dialog", name="Keys")).to_be_visible()


@pytest.mark.parametrize(("keys", "moved"), [("1 2", ["8H", "7C"]), ("1 1 2", ["7C"])])
async def test_keys_take_what_they_can_of_a_run_to_an_empty_column(sit, server, keys, moved):
    path = stacked_deal(server, PENTA, stock="8H 7C", t1="9C", t2="AH", t3="AS")
    table = await sit(path, settings={"runShortcut": True}, after="t2-f t3-f d w-t1 d w-t1")
    await press(table, f"{keys} d")  # The draw makes the rest of the run move at once.
    assert (await table.state())["piles"]["t2"] == moved


async def test_a_held_key_draws_once(sit, deal):
    table = await sit(deal)
    for _ in range(5):
        await table.page.keyboard.down("d")
    assert (await table.state())["moves"] == 1


async def test_question_mark_lists_the_keys_and_they_rest_while_it_is_open(sit, deal):
    table = await sit(deal)
    await press(table, "? d")
    await expect(table.page.get_by_role("dialog", name="Keys")).to_contain_text("Ctrl+Z")
    assert (await table.state())["moves"] == 0
