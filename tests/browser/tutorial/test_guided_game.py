from playwright.async_api import expect

from games.engine.variants import FREECELL, PENTA, PENTA_FIVES, SIXTY_THIEVES
from games.tutorial.lesson import lesson_for
from tests.support.processes.axe import findings

NEWCOMER = {"introsSeen": ""}


def moves_of(variant):
    return [step.move for step in lesson_for(variant).steps]


async def test_a_newcomer_taps_through_it_to_an_easy_deal_and_is_not_taught_again(sit):
    table = await sit("/learn?game=penta", "phone", NEWCOMER, reduced_motion="reduce")
    assert await findings(table.page) == []
    for made, move in enumerate(moves_of(PENTA), start=1):
        await table.tap("stock" if move == "d" else move.split("-")[0])
        await table.settled(made)
    await expect(table.page.get_by_role("dialog")).to_contain_text("2 of 104 cards")
    assert await findings(table.page) == []
    await table.page.get_by_role("link", name="Play an easy deal").click()
    await table.page.wait_for_url("**/game/*")
    assert (await table.state())["difficulty"] == "easy"
    await expect(table.page.locator("#intro")).to_be_hidden()


async def test_a_wrong_move_gets_a_kind_word_and_an_equal_one_counts(sit):
    table = await sit("/learn", reduced_motion="reduce")
    toast, before = table.page.locator("#toast"), await table.labels()
    for move, word in [("d", "in a moment"), ("t1-t2", "Not quite"), ("t11-t12", "is allowed")]:
        await table.play_by_mouse([move])
        await expect(toast).to_contain_text(word)
        await expect(toast).to_contain_text("Try the Ace of spades")
        assert await table.labels() == before

    await table.drag("t1", "f7")
    await table.play_by_mouse(moves_of(SIXTY_THIEVES)[1:])
    await table.settled(6)
    await expect(table.pile("f7")).to_have_accessible_name("Foundation 7: 2 of spades")


async def test_any_free_cell_will_do_and_the_lesson_follows_the_card_there(sit):
    table = await sit("/learn?game=freecell", "phone", NEWCOMER, reduced_motion="reduce")
    await expect(table.page.locator("#pile-labels span")).to_have_text(
        ["Foundations", "Columns", "Cells"]
    )
    assert await findings(table.page) == []
    for made, move in enumerate(moves_of(FREECELL), start=1):
        source, target = move.replace("c1", "c3").split("-")
        await (table.drag(source, target) if target == "c3" else table.tap(source))
        await table.settled(made)
    await expect(table.page.get_by_role("dialog")).to_contain_text("2 of 52 cards")


async def test_a_screen_reader_hears_each_step_and_plays_it_with_the_piles_buttons(sit):
    table = await sit("/learn?game=penta-fives", settings={"autoPlay": True, "tap": "choose"})
    moves = moves_of(PENTA_FIVES)
    for number, move in enumerate(moves, start=1):
        said = table.page.locator("#narration p").last
        await expect(said).to_contain_text(f"Move {number} of {len(moves)}.")
        await expect(said).to_contain_text("Enter")
        for pile in ["stock"] if move == "d" else move.split("-"):
            await table.pile(pile).press("Enter")
    await expect(table.page.get_by_role("link", name="Play an easy deal")).to_be_focused()


async def test_the_table_offers_it_and_skipping_goes_back_to_the_game(sit):
    table = await sit("/play/forty-thieves/1", settings=NEWCOMER)
    page, game = table.page, table.page.url
    await page.get_by_role("link", name="Show me how").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Learn Forty Thieves")
    await table.settled(0)
    await page.get_by_role("link", name="Skip").click()
    await page.wait_for_url(game)
    await table.open("/play/sixty-thieves/1")
    await expect(page.locator("#intro")).to_be_hidden()
