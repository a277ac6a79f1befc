import assert from "node:assert/strict";
import { test } from "node:test";

import { RULES, loadCases, table } from "./support.js";

test("the targets of the top cards are the engine's legal moves, and the scores agree", () => {
  for (const { variant, states } of loadCases("games")) {
    const rules = RULES[variant];
    for (const state of states.filter(({ status }) => status === "playing")) {
      const moves = Object.keys(state.piles).flatMap((source) =>
        rules.targets(state, source).map((target) => `${source}-${target}`),
      );
      const where = `${variant}, version ${state.version}`;
      assert.deepEqual(moves.sort(), state.legal.filter((move) => move !== "d").sort(), where);
      assert.equal(rules.score(state), state.score, where);
    }
  }
});

test("a run follows its column's rule", () => {
  const start = (id) => RULES[id].runStart(table(RULES[id], { t1: "2C 9H 8S 7S" }), "t1");
  assert.equal(start("sixty-thieves"), 2);
  assert.equal(start("penta"), 1);
});

test("foundations with the same rule count as one choice", () => {
  const rules = RULES["penta-fives"];
  const targets = rules.targets(table(rules, { w: "5H" }), "w");
  assert.deepEqual(rules.choices(targets), ["f1", "f5", ...rules.columns]);
});
