import assert from "node:assert/strict";
import { test } from "node:test";

import { describeGame, describeMistake } from "../../../frontend/static/js/analysis/text.js";
import { RULES } from "../support.js";

test("luck, choices and the cards given up add up to the score", () => {
  const analysis = { expected: [62.6, 50, 30], luck: [0, 4.4, 4.4], given_up: 20, mistakes: [] };
  assert.deepEqual(describeGame(analysis), [
    "From this opening the coach expects 63, and the game scored 30.",
    "The cards added 4, and the choices cost 17. " +
      "The game was ended with about 20 cards still to come. " +
      "The coach is sure of no single mistake.",
  ]);
});

test("a cost is an estimate only while the stock has cards", () => {
  const mistake = { better: ["w-t1", "w-f1", "d"], cost: 2.6, reason: "Why." };
  const piles = { w: ["7H"], t1: [], t2: ["AS"] };
  assert.deepEqual(describeMistake(RULES.penta, mistake, { stock: 3, piles }, "d"), [
    "Drawing cost about 3 cards.",
    "Better: 7 of hearts to column 1, and 1 more move. Why.",
  ]);
  assert.match(
    describeMistake(RULES.penta, mistake, { stock: 0, piles }, "t2-t1")[0],
    /column 1 cost 3 cards/,
  );
});

test("with no hidden card, a game is set against the shortest known win", () => {
  const said = (expected, moves, givenUp = 0) =>
    describeGame({ expected, expected_moves: moves, given_up: givenUp, mistakes: [{}] }).join(" ");
  assert.match(said([52, 52], [85, 120]), /^The coach finds a win in 85 moves. This game took 120/);
  assert.match(said([52, 9], [85, null]), /This game scored 9. Every card .* no part.$/);
  assert.match(said([52, 9], [85, 90], 43), /scored 9. .* could still be won/);
  assert.match(said([12, 9], [null, null]), /^The coach finds no win, and scores 12/);
});
