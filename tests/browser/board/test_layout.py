from itertools import combinations

import pytest

from games.engine.variants import (
    EIGHT_OFF,
    FORTY_THIEVES,
    FREECELL,
    PENTA,
    PENTA_FIVES,
    SIXTY_THIEVES,
)
from tests.support.processes.browser import SCREENS
from tests.support.stacked import open_deal, stacked_deal

KING_TO_ACE = [rank + "S" for rank in "KQJT98765432A"]
ROUND_THE_CORNER = [rank + suit for suit in "SHC" for rank in "432AKQJT98765"]
READABLE_STRIP = 13
# The other games' layouts are checked without a browser, in tests/client/layout.test.js.
WITH_STOCK = [SIXTY_THIEVES, PENTA, FORTY_THIEVES, PENTA_FIVES]


@pytest.fixture(scope="module", params=WITH_STOCK, ids=lambda variant: variant.id)
def longest(request, server):
    """A deal whose stock all goes on column 1 until it ends with a foundation's first card."""
    variant = request.param
    run = ROUND_THE_CORNER if variant is PENTA_FIVES else KING_TO_ACE
    return variant, run, stacked_deal(server, variant, stock=" ".join(run[1:]), t1=run[0])


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])


async def boxes_apart(table, piles):
    """The piles' top cards, which must all lie on the canvas and clear of each other."""
    boxes = {name: await table.box(name) for name in piles}
    canvas = await table.page.evaluate("board.getBoundingClientRect().toJSON()")
    for box in boxes.values():
        assert canvas["left"] <= box["left"] < box["right"] <= canvas["right"]
        assert canvas["top"] <= box["top"] < box["bottom"] <= canvas["bottom"]
    assert not any(overlap(a, b) for a, b in combinations(boxes.values(), 2))
    return boxes


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("left_handed", [False, True], ids=["right", "left"])
async def test_the_longest_column_can_be_read_and_reached(sit, longest, screen, left_handed):
    variant, run, path = longest
    table = await sit(path, screen, {"leftHanded": left_handed}, after="d w-t1 " * (len(run) - 1))
    boxes = await boxes_apart(table, ("stock", *variant.pile_names))
    assert (boxes["stock"]["x"] < boxes["w"]["x"]) == left_handed

    # Column 1 ends below column 2 by twelve strips, less what its first ones were squeezed.
    assert (boxes["t1"]["y"] - boxes["t2"]["y"]) >= 12 * (READABLE_STRIP - 3)
    size = SCREENS[screen]["viewport"]
    scrolls = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert await table.page.evaluate(scrolls) == [size["width"], size["height"]]
    await table.click("t1")
    assert (await table.state())["piles"]["f1"] == run[-1:]


@pytest.mark.parametrize(
    ("variant", "screen", "left_handed"),
    [(FREECELL, "desktop", True), (FREECELL, "sideways", False), (EIGHT_OFF, "phone", False)],
    ids=["desktop", "sideways", "phone"],
)
async def test_the_longest_column_of_a_game_with_cells(sit, server, variant, screen, left_handed):
    suits = "SS" if variant is EIGHT_OFF else "SH"
    run = [card[0] + suits[n % 2] for n, card in enumerate(KING_TO_ACE)]
    tops = {f"t{n + 2}": " ".join(reversed(run[1 + 4 * n : 5 + 4 * n])) for n in range(3)}
    path = open_deal(server, variant, t1=run[0], **tops)
    line = [f"t{2 + n // 4}-t1" for n in range(12)]
    table = await sit(path, screen, {"leftHanded": left_handed}, after=line)
    boxes = await boxes_apart(table, variant.pile_names[1:])
    assert len(await table.labels()) == len(boxes)
    assert (boxes["f1"]["x"] < boxes["c1"]["x"]) == left_handed
    await table.click("t1")
    assert (await table.state())["piles"]["f1"] == ["AS"]


@pytest.mark.parametrize("screen", SCREENS)
async def test_each_pile_of_a_two_way_game_shows_and_says_its_direction(sit, screen):
    # Foundations 1, 2 and 5 get cards, and three columns are emptied.
    line = "t5-f5 t6-f1 t2-f2"
    table = await sit("/play/penta-fives/1", screen, after=line, reduced_motion="reduce")
    for pile, build in PENTA_FIVES.builds.items():
        name = PENTA_FIVES.pile_names[pile]
        box = await table.box(name)
        red, _, blue, alpha = await table.pixel((box["x"] + 3, box["y"] - 10))
        assert (alpha, "up" if red > blue else "down") == (255, build.direction), name
        assert f", builds {build.direction} in any suit: " in await table.pile(name).get_attribute(
            "aria-label"
        )


async def test_the_canvas_has_a_pixel_for_each_of_the_screen(sit):
    table = await sit("/play/penta/1", "phone", device_scale_factor=3)
    assert await table.page.evaluate("board.width") == 390 * 3


async def test_nothing_is_drawn_while_idle(sit):
    table = await sit("/play/sixty-thieves/1")
    await table.play_by_mouse("d")
    await table.page.mouse.move(0, 0)
    await table.page.wait_for_timeout(2500)
    count = """() => {
        window.asked = 0;
        const ask = requestAnimationFrame;
        window.requestAnimationFrame = (draw) => (window.asked++, ask(draw));
    }"""
    await table.page.evaluate(count)
    await table.page.wait_for_timeout(1500)
    assert await table.page.evaluate("asked") == 0
    await table.page.keyboard.press("d")
    assert await table.page.evaluate("asked") > 0


@pytest.mark.parametrize(
    ("motion", "animation", "after_ms", "is_there"),
    [
        ("reduce", "normal", 20, True),
        ("no-preference", "off", 20, True),
        ("no-preference", "normal", 20, False),
        ("no-preference", "fast", 130, True),
        ("no-preference", "slow", 130, False),
    ],
)
async def test_a_card_flies_at_the_chosen_speed(sit, motion, animation, after_ms, is_there):
    table = await sit("/play/penta/1", settings={"animation": animation}, reduced_motion=motion)
    await table.page.clock.install()
    await table.page.clock.pause_at(await table.page.evaluate("Date.now() / 1000 + 3"))
    box = await table.box("w")
    await table.page.keyboard.press("d")
    await table.page.clock.run_for(after_ms)
    read = "([x, y]) => board.getContext('2d').getImageData(x, y - 52, 1, 1).data[3]"
    assert (await table.page.evaluate(read, [box["x"] + 8, box["y"] + 99]) == 255) == is_there
