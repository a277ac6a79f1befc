import assert from "node:assert/strict";
import { test } from "node:test";

import { apply, revert, withRevealed } from "../../frontend/static/js/engine/effects.js";
import { legalMoves } from "../../frontend/static/js/engine/legal.js";
import { RULES, loadCases, shown, table } from "./support.js";

test("the legal moves are the engine's, and the scores agree", () => {
  for (const { variant, states } of loadCases("games")) {
    const rules = RULES[variant];
    for (const state of states.filter(({ status }) => status === "playing")) {
      const where = `${variant}, version ${state.version}`;
      assert.deepEqual(legalMoves(rules, state).sort(), state.legal.sort(), where);
      assert.equal(rules.score(state), state.score, where);
    }
  }
});

test("each move of a win has the engine's effects, and reverting them restores the position", () => {
  for (const { variant, secrets, line, positions, legal } of loadCases("wins")) {
    const rules = RULES[variant];
    let position = withRevealed(positions[0], secrets, positions[0].stock);
    line.forEach((move, index) => {
      const where = `${variant}, move ${index}: ${move}`;
      assert.deepEqual(legalMoves(rules, position).sort(), legal[index].sort(), where);
      const made = apply(rules, position, move);
      assert.deepEqual(shown(made.position), shown(positions[index + 1]), where);
      assert.deepEqual(revert(made.position, made.effects), position, where);
      position = made.position;
    });
    assert.equal(rules.score(position), rules.variant.goal);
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
