import random

from playwright.async_api import expect

from games.engine.variants import PENTA
from tests.support.lines import winning_line
from tests.support.processes.browser import Table
from tests.support.processes.server import Server
from tests.support.stacked import stacked_deal


async def test_with_latency_twenty_quick_draws_all_count_and_show_at_once(sit, link):
    table = await sit("/play/sixty-thieves?deal=winnable", url=link.url)
    link.round_trip = 0.2
    await table.page.clock.set_fixed_time("2026-01-01")  # A busy machine makes no answer late.
    stock = await table.point("stock")
    for _ in range(20):
        await table.page.mouse.click(*stock)
    assert await table.page.text_content("#moves") == "20"
    state = await table.state()
    assert (state["version"], state["stock"]) == (20, 76)


async def test_with_latency_a_card_follows_the_pointer_in_the_next_frame(sit, link):
    table = await sit("/play/sixty-thieves?deal=winnable", url=link.url, reduced_motion="reduce")
    link.round_trip = 0.2
    await table.click("stock")
    await table.drag("t1", (300, 640), drop=False)
    for point in ((600, 650), (900, 640), (400, 660)):
        assert await table.pixel(point, ".dragged") == [0, 0, 0, 0]
        await table.page.mouse.move(*point)
        assert (await table.pixel(point, ".dragged"))[3] == 255


async def test_with_latency_moves_of_cards_not_yet_named_wait_their_turn(sit, link):
    number, line = winning_line("penta")
    table = await sit(f"/play/penta/{number}", url=link.url)
    link.round_trip = 0.2
    await table.play_by_keys(line[:30])
    await table.settled(30)


async def test_offline_is_shown_and_moves_made_meanwhile_arrive_once(sit, server, link):
    table = await sit(stacked_deal(server, PENTA, t1="AS", t2="AH"), url=link.url)
    await table.play_by_mouse("d")
    await table.settled(1)
    link.loses_answers = True
    await table.play_by_keys("dd")
    await table.page.wait_for_timeout(200)
    link.cut()
    await expect(table.page.locator("#offline")).to_contain_text("Reconnecting")
    await table.play_by_mouse(["t1-f", "t2-f"])
    link.mend()
    await table.settled(5)
    await expect(table.page.locator("#offline")).to_be_empty()
    assert (await table.state())["stock"] == 98


async def test_play_goes_on_across_a_killed_server(sit):
    with Server() as server:
        table = await sit("/play/penta?deal=winnable", url=server.url)
        await table.play_by_mouse("ddd")
        await table.settled(3)
        server.kill()
        await table.play_by_mouse("d")
        await expect(table.page.locator("#offline")).to_contain_text("Reconnecting")
        server.start()
        await table.settled(4)
        await table.page.close()


async def test_two_tabs_stay_in_step_and_a_reload_loses_nothing(sit):
    table = await sit("/play/sixty-thieves?deal=winnable")
    other = await Table(await table.page.context.new_page()).open(table.page.url)
    await table.play_by_keys("dd")
    await other.settled(2)
    await other.play_by_keys("d")
    await table.settled(3)
    labels = await table.labels()
    assert await other.labels() == labels
    await table.open(table.page.url)
    assert await table.labels() == labels


async def test_after_a_storm_of_input_the_table_shows_what_the_server_has(sit, link):
    settings = {"autoPlay": True, "runShortcut": True}
    table = await sit("/play/penta/3", settings=settings, url=link.url, after="d undo")
    link.round_trip = 0.06
    chance = random.Random(1)
    piles = ["w", "t1", "t2", "t3"]
    for _ in range(250):
        match chance.randrange(5):
            case 0:
                await table.click(chance.choice([*piles, "stock"]))
            case 1:
                await table.drag(chance.choice(piles), chance.choice([*piles, "f1"]))
            case _:
                await table.page.keyboard.press(chance.choice("ddduurbbfw123"))
    await table.page.keyboard.press("Escape")
    await table.page.mouse.move(0, 0)
    await table.page.wait_for_timeout(1500)
    assert (await table.state())["version"] > 60
    picture = "document.querySelector('#board').toDataURL()"
    shown = (await table.labels(), await table.page.evaluate(picture))
    await table.open(table.page.url)
    await table.page.wait_for_timeout(1000)
    assert (await table.labels(), await table.page.evaluate(picture)) == shown
