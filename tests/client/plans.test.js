import assert from "node:assert/strict";
import { test } from "node:test";

import { apply, withRevealed } from "../../frontend/static/js/engine/effects.js";
import { planFinish } from "../../frontend/static/js/engine/finish.js";
import { legalMoves, spell } from "../../frontend/static/js/engine/legal.js";
import { bestTarget, firstLegal } from "../../frontend/static/js/engine/plans.js";
import { planRun } from "../../frontend/static/js/engine/runs.js";
import { RULES, loadCases, playLegally, table } from "./support.js";

const { penta, "penta-fives": fives, "forty-thieves": forty } = RULES;

test("a run with room moves legally, in as few moves as the solver needs", () => {
  for (const { variant, position, fewest } of loadCases("one_way_runs")) {
    const plan = planRun(RULES[variant], position, "t1", 1, "t2");
    assert.equal(plan.moves?.length ?? null, fewest, `${variant}: ${JSON.stringify(position)}`);
    if (fewest === null) {
      assert.match(plan.refusal, /needs \d (other )?empty columns? to pass through/);
      continue;
    }
    const { t1, t2 } = position.piles;
    const expected = { ...position.piles, t1: t1.slice(0, 1), t2: [...t2, ...t1.slice(1)] };
    assert.deepEqual(playLegally(RULES[variant], position, plan.moves).piles, expected);
  }
});

test("in a two-way game, a run is reversed onto or through a column of the other direction", () => {
  const outcomes = new Set();
  for (const { position, target, empty, landed, fits } of loadCases("two_way_runs")) {
    const where = `to ${target}: ${JSON.stringify(position)}`;
    assert.equal(fives.targets(position, "t1", 0).includes(target), fits, where);
    const plan = fits ? planRun(fives, position, "t1", 0, target) : {};
    const size = landed.length;
    const hasRoom = target === "t4" || empty.includes("t5") || (size === 2 && empty.length > 0);
    assert.equal("moves" in plan, fits && hasRoom, where);
    if (plan.moves) {
      const expected = {
        ...position.piles,
        t1: [],
        [target]: [...position.piles[target], ...landed],
      };
      assert.deepEqual(playLegally(fives, position, plan.moves).piles, expected, where);
      assert.equal(plan.moves.length, target === "t4" ? size : 2 * size - 1, where);
    } else if (fits && size > 2) {
      assert.match(plan.refusal, /an empty column of the other direction/, where);
    }
    outcomes.add(`${target} ${Object.keys(plan)}`);
  }
  assert.equal(outcomes.size, 5);
});

for (const [variant, positions] of Object.entries(loadCases("endgames"))) {
  test(`${variant}: a finish that is offered wins`, () => {
    const rules = RULES[variant];
    const offered = positions.filter((position) => planFinish(rules, position));
    assert.ok(offered.length > positions.length / 2, `only ${offered.length} were offered`);
    for (const position of offered) {
      const { piles } = playLegally(rules, position, planFinish(rules, position));
      assert.deepEqual(
        rules.sources.flatMap((pile) => piles[pile]),
        [],
      );
    }
    assert.equal(planFinish(rules, { ...offered[0], stock: 1 }), undefined);
  });
}

test("along a win, a finish is offered only with no card hidden, and it is legal and wins", () => {
  const offered = {};
  for (const { variant, secrets, line, positions } of loadCases("wins")) {
    const rules = RULES[variant];
    let position = withRevealed(positions[0], secrets, positions[0].stock);
    for (const move of line) {
      const finish = planFinish(rules, position);
      if (finish && !offered[variant]) {
        offered[variant] = finish;
        assert.ok(!Object.values(position.piles).flat().includes("??"), variant);
        assert.ok(position.redeals || !position.stock, variant);
        const end = finish.reduce((now, each) => {
          assert.ok(legalMoves(rules, now).includes(each), `${variant}: ${each}`);
          return apply(rules, now, each).position;
        }, position);
        assert.equal(rules.score(end), rules.variant.goal, variant);
      }
      position = apply(rules, position, move).position;
    }
  }
  for (const id of ["klondike", "klondike-3", "yukon", "spider-1"]) assert.ok(offered[id], id);
  for (const id of ["golf", "tripeaks", "pyramid"]) assert.ok(!offered[id], id);
});

test("a finish goes round a stock that has been seen, and gives up if a pass plays nothing", () => {
  const home = (suit, ranks = "A23456789TJQK") => [...ranks].map((rank) => rank + suit).join(" ");
  const foundations = { f1: home("S", "A23456789T"), f2: home("H"), f3: home("C"), f4: home("D") };
  const finish = (id, w) => planFinish(RULES[id], table(RULES[id], { ...foundations, w }));
  assert.deepEqual(finish("klondike", "JS QS KS").join(" "), "d d w-f1 d w-f1 d w-f1");
  assert.equal(finish("klondike-3", "JS QS KS"), undefined);
});

test("in Spider, a tap keeps to the card's suit, and otherwise spares the longest run", () => {
  const rules = RULES["spider-2"];
  const tap = (cards) => bestTarget(rules, table(rules, { t1: "?? 7H", ...cards }), "t1", 1);
  assert.equal(tap({ t2: "TC 9C 8C", t3: "?? 8H" }), "t3");
  assert.equal(tap({ t2: "TC 9C 8C", t3: "?? 8C" }), "t3");
});

test("no finish is offered when a card is buried under a higher one, or the game is won", () => {
  const [position] = loadCases("endgames")["forty-thieves"].filter((each) =>
    planFinish(forty, each),
  );
  const won = playLegally(forty, position, planFinish(forty, position));
  assert.equal(planFinish(forty, won), undefined);
  const { f1 } = won.piles;
  const buried = { ...won, piles: { ...won.piles, f1: f1.slice(0, -2), t1: f1.slice(-2) } };
  assert.equal(planFinish(forty, buried), undefined);
});

test("a tap picks a legal move, and a foundation whenever there is one", () => {
  for (const { variant, states } of loadCases("games")) {
    for (const state of states.filter(({ status }) => status === "playing")) {
      for (const source of RULES[variant].sources) {
        const target = bestTarget(RULES[variant], state, source, state.piles[source].length - 1);
        if (target) assert.ok(state.legal.includes(spell(RULES[variant], source, target, 1)));
        const canScore = state.legal.some((move) => move.startsWith(`${source}-f`));
        // A card in a cell may be wanted on a column first.
        if (source[0] !== "c") assert.equal(target?.[0] === "f", canScore);
      }
    }
  }
});

test("a tap prefers a column that buries nothing, then the longest run, then an empty one", () => {
  const tap = (cards) => bestTarget(penta, table(penta, { w: "7H", ...cards }), "w", 0);
  assert.equal(tap({ t1: "2C TS 9S 8S", t2: "8C" }), "t2");
  assert.equal(tap({ t1: "2C 8C", t2: "2D 9S 8S" }), "t2");
  assert.equal(tap({ t2: "2C 8C" }), "t2");
  assert.equal(tap({ t1: "KC" }), "t2");
});

test("a tap does not move a lone card to an empty column of the same kind", () => {
  assert.equal(bestTarget(penta, table(penta, { t1: "7H" }), "t1", 0), undefined);
  assert.equal(bestTarget(fives, table(fives, { t1: "7H" }), "t1", 0), "t4");
});

test("a card dropped on the wrong foundation goes to one with the same rule, if it can", () => {
  assert.equal(firstLegal(fives, ["f1", "f6", "t2"], ["f5"]), "f6");
  assert.equal(firstLegal(fives, ["f1", "t2"], ["f5"]), "f1");
  assert.equal(firstLegal(fives, ["f1", "t2"], ["t3"]), undefined);
  assert.equal(firstLegal(fives, ["t1", "t2"], ["t2", "t1"]), "t2");
  assert.equal(firstLegal(fives, ["t1", "t2"], ["t2", "t1"], "t1"), "t1");
});
