import assert from "node:assert/strict";
import { test } from "node:test";

import { apply, withRevealed } from "../../../frontend/static/js/engine/effects.js";
import { legalMoves } from "../../../frontend/static/js/engine/legal.js";
import { isDeadEnd } from "../../../frontend/static/js/offline/engine/dead_end.js";
import { LocalGame } from "../../../frontend/static/js/offline/engine/game.js";
import { harmlessMoves } from "../../../frontend/static/js/offline/engine/harmless.js";
import { RULES, loadCases, shown } from "../support.js";

const sorted = (moves) => [...moves].sort();
const deal = (id, opening, secrets) =>
  new LocalGame(RULES[id].variant, { opening: shown(opening), ...secrets });

test("in thousands of positions of every game, the moves and verdicts are the engine's", () => {
  const lostIn = new Set();
  for (const [id, games] of Object.entries(loadCases("hasty_games"))) {
    const rules = RULES[id];
    assert.ok(games.flatMap(({ steps }) => steps).length >= 2000, id);
    for (const [number, { secrets, line, steps }] of games.entries()) {
      let position = withRevealed(steps[0].position, secrets, rules.variant.stock);
      let best = 0;
      for (const [index, step] of steps.entries()) {
        const where = `${id} ${number + 1}, after ${index} moves`;
        if (index) position = apply(rules, position, line[index - 1]).position;
        best = Math.max(best, rules.score(position));
        const legal = legalMoves(rules, position);
        assert.deepEqual(shown(position), shown(step.position), where);
        assert.deepEqual(sorted(legal), sorted(step.legal), where);
        assert.deepEqual(
          sorted(harmlessMoves(rules, position, legal)),
          sorted(step.harmless),
          where,
        );
        if ("is_lost" in step && best < rules.variant.goal)
          assert.equal(isDeadEnd(rules, position, best), step.is_lost, where);
        if (step.is_lost) lostIn.add(id);
      }
    }
  }
  assert.ok(lostIn.size >= 18, `only these were ever lost: ${[...lostIn]}`);
});

test("a game with undos, redos and automatic moves has the server's states", () => {
  for (const { variant, secrets, commands, states } of loadCases("games")) {
    const game = deal(variant, states[0], secrets);
    for (const [index, command] of commands.entries()) {
      game.play(command.do, command.auto);
      for (const [name, value] of Object.entries(game.view)) {
        const order = ["legal", "harmless"].includes(name) ? sorted : (same) => same;
        assert.deepEqual(
          order(value),
          order(states[index + 1][name]),
          `${variant} ${index} ${name}`,
        );
      }
    }
  }
});

test("a win is final, and what the rules forbid changes nothing", () => {
  for (const { variant, secrets, line, positions } of loadCases("wins")) {
    const game = deal(variant, positions[0], secrets);
    const opening = game.view;
    for (const action of ["undo", "redo", "t1-t1", "constructor"])
      assert.throws(() => game.play(action), { code: "illegal" });
    assert.deepEqual(game.view, opening);
    for (const move of line) game.replay(move);
    assert.equal(game.view.status, "won");
    assert.throws(() => game.play("undo"), { code: "finished" });
  }
});
