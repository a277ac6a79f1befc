from tests.support.lines import winning_line


async def test_the_upper_of_two_places_takes_a_tap_and_leaves_no_slot(sit):
    number, line = winning_line("tripeaks")
    first = next(n for n, move in enumerate(line) if move != "d")
    place = line[first].split("-")[0]
    path = f"/play/tripeaks/{number}"
    table = await sit(path, "phone", after=line[:first], reduced_motion="reduce")
    box = await table.box(place)
    # A face-down card lies under this corner.
    corner = box["right"] - 5 if place == "t19" else box["left"] + 5
    await table.page.touchscreen.tap(corner, box["top"] + 5)
    assert (await table.state())["piles"][place] == []
    assert (await table.pixel((box["x"] + box["width"] / 2, box["bottom"] - 5)))[3] == 0


async def test_an_empty_stock_shows_that_the_waste_can_be_turned_over(sit):
    table = await sit("/play/klondike-3/1", after="d " * 8, reduced_motion="reduce")
    box = await table.box("stock")
    x, y = await table.point("stock")
    on_the_arrow = (x - box["width"] * 0.2, y)
    assert await table.pixel(on_the_arrow) == [0xF4, 0xC9, 0x5D, 255]
    await table.click("stock")
    assert (await table.state())["stock"] == 24
    assert await table.pixel(on_the_arrow) != [0xF4, 0xC9, 0x5D, 255]
