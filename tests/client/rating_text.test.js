import assert from "node:assert/strict";
import { test } from "node:test";
import { describeRating, lineUp } from "../../frontend/static/js/ratings/text.js";

const STATE = { number: null, score: 40, moves: 90 };
const rating = { points: 1300, games: 3, provisional: true };

test("the text says what a game counted for, or why it did not", () => {
  const said = (performance, state) =>
    describeRating({ performance, rating }, { ...STATE, ...state });
  assert.equal(
    said({ score: 40, points: 1500 }),
    "This game is worth 1500. Your rating is 1300 (provisional).",
  );
  assert.match(said({ score: 12, points: 750 }), /12 cards scored before help/);
  assert.match(said(null), /first try/);
  assert.match(said(null, { number: "617" }), /practice/);
  assert.equal(said(null, { moves: 0 }), "");
});

test("the player is placed among the levels by score", () => {
  const names = lineUp([10, 40, 30, 50, 60], 40).map((each) => each.name);
  assert.deepEqual(names, ["Level 1", "Level 3", "Level 2", "You", "Level 4", "Level 5"]);
});
