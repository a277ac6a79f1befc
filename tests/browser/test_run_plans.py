import pytest

from games.engine.game import Game
from games.engine.variants import SIXTY_THIEVES
from tests.support.tables import played, table

RUN = [rank + "S" for rank in "QJT98765432A"]
PLAN = """async (cases) => {
    const root = document.querySelector("script[type=module]").src;
    const { planRun } = await import(new URL("../play/plans.js", root));
    const { Rules } = await import(new URL("../play/rules.js", root));
    const rules = new Rules(JSON.parse(setup.textContent).variant);
    return cases.map(([piles, to]) => planRun(rules, { stock: 1, piles }, "t1", 1, to));
}"""


@pytest.mark.parametrize("target", ["KS", ""], ids=["onto a card", "to an empty column"])
async def test_the_engine_accepts_every_planned_run_that_has_room(sit, target):
    page = (await sit("/play/sixty-thieves")).page
    shapes = [(size, spares) for size in range(1, 13) for spares in range(11)]
    positions = [
        table(
            SIXTY_THIEVES,
            stock="5H",
            t1=" ".join(["7D", *RUN[:size]]),
            t2=target,
            **{f"t{n}": "9H" for n in range(3 + spares, 13)},
        )
        for size, spares in shapes
    ]
    cases = [[dict(zip(SIXTY_THIEVES.pile_names, p.piles, strict=True)), "t2"] for p in positions]
    plans = await page.evaluate(PLAN, cases)
    for (size, spares), position, plan in zip(shapes, positions, plans, strict=True):
        assert ("moves" in plan) == (size <= 2**spares)
        if "moves" in plan:
            piles = played(Game(position), plan["moves"]).position.piles
            assert piles[1:3] == (("7D",), (*target.split(), *RUN[:size]))
            assert piles[3:] == position.piles[3:]
            assert size > spares + 1 or len(plan["moves"]) == 2 * size - 1
