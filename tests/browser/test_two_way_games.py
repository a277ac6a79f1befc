"""The table's aids in Penta Fives, where piles of one kind build in opposite directions."""

import random
from collections import Counter
from itertools import product

from playwright.async_api import expect

from games.engine.game import Game, Status
from games.engine.position import Position
from games.engine.variants import PENTA_FIVES
from tests.support.lines import winning_line
from tests.support.stacked import stacked_deal
from tests.support.tables import dealt, played, table

DOWN = [rank + suit for suit in "SH" for rank in "432AKQJT98765"]
LOAD = """
    const root = document.querySelector("script[type=module]").src;
    const { planRun, planFinish } = await import(new URL("../play/plans.js", root));
    const { Rules } = await import(new URL("../play/rules.js", root));
    const rules = new Rules(JSON.parse(setup.textContent).variant);
"""
PLAN_RUNS = f"""async (cases) => {{ {LOAD}
    return cases.map(([table, to]) =>
        rules.targets(table, "t1", 0).includes(to) ? planRun(rules, table, "t1", 0, to) : {{}});
}}"""
PLAN_FINISHES = f"async (all) => {{ {LOAD} return all.map((each) => planFinish(rules, each)); }}"


async def test_the_engine_accepts_every_planned_run(sit):
    page = (await sit("/play/penta-fives/1")).page
    cases = []
    for size, target, top, empty in product(
        (2, 3, 5, 20), ("t2", "t4"), ("", "5C", "3C", "AC", "KC"), ("", "t3", "t5", "t3 t5 t6")
    ):
        piles = {f"t{n}": "" if f"t{n}" in empty else "9C" for n in range(2, 7)}
        piles |= {"t1": " ".join(DOWN[:size]), target: top}
        cases.append((table(PENTA_FIVES, stock="9H", **piles), target, top, empty))
    plans = await page.evaluate(PLAN_RUNS, [[position_view(p), to] for p, to, _, _ in cases])

    seen = Counter()
    for (position, target, top, empty), plan in zip(cases, plans, strict=True):
        run, pile = position.piles[1], PENTA_FIVES.pile_index[target]
        landed = run if target == "t2" else run[::-1]
        assert bool(plan) == (landed[0] in PENTA_FIVES.takes(pile, top))
        has_room = target == "t4" or "t5" in empty or (len(run) == 2 and empty != "")
        assert ("moves" in plan) == (bool(plan) and has_room)
        if "moves" in plan:
            expected = list(position.piles)
            expected[1], expected[pile] = (), (*top.split(), *landed)
            assert list(played(Game(position), plan["moves"]).position.piles) == expected
            assert len(plan["moves"]) == (len(run) if target == "t4" else 2 * len(run) - 1)
        elif plan and len(run) > 2:
            assert "an empty column of the other direction" in plan["refusal"]
        seen[target, *plan] += 1
    assert len(seen) == 5


def scattered(won, rng):
    """A won table with some cards taken back to the columns and the waste."""
    position = Position(PENTA_FIVES, won.piles, ())
    for _ in range(rng.randint(5, 30)):
        source = rng.choice([pile for pile in PENTA_FIVES.foundation_piles if position.piles[pile]])
        position = position.transfer(source, rng.randrange(7))
    return position


async def test_a_finish_that_is_offered_wins(sit):
    page = (await sit("/play/penta-fives/1")).page
    number, line = winning_line("penta-fives")
    won, rng = played(dealt(PENTA_FIVES, int(number)), line).position, random.Random(1)
    positions = [scattered(won, rng) for _ in range(200)]
    plans = await page.evaluate(PLAN_FINISHES, [position_view(each) for each in positions])
    offered = [(each, plan) for each, plan in zip(positions, plans, strict=True) if plan]
    assert len(offered) > 100
    for position, plan in offered:
        assert played(Game(position), plan).status is Status.WON


async def test_a_run_is_poured_onto_a_column_of_the_other_direction(sit, server):
    tops = {"t1": "9S", "t2": "KS", "t3": "KH", "t4": "6H", "t5": "8D", "t6": "KD"}
    path = stacked_deal(server, PENTA_FIVES, stock="8S 7S", **tops)
    seat = await sit(path, settings={"runShortcut": True}, after="d w-t1 d w-t1")
    column = await seat.box("t2")
    nine = ((await seat.point("t1"))[0], column["y"] + 8)
    await seat.drag(nine, "t5")
    await expect(seat.page.locator("#toast")).to_contain_text("A run goes there top card first")
    await seat.drag(nine, "t4")
    await seat.settled(7)
    assert (await seat.state())["piles"]["t4"] == ["6H", "7S", "8S", "9S"]


async def test_a_five_goes_to_the_kind_of_foundation_it_is_aimed_at(sit):
    seat = await sit("/play/penta-fives/1", after="t5-f5")
    await seat.play_by_keys(["t6"])
    await expect(seat.page.locator("#narration")).to_contain_text("to foundation 1, foundation 6,")
    await seat.page.keyboard.press("Escape")
    await seat.drag("t6", "f5")
    await seat.settled(2)
    piles = (await seat.state())["piles"]
    assert (piles["f1"], piles["f6"]) == ([], ["5H"])
