import assert from "node:assert/strict";
import { test } from "node:test";

import { describeHint, describeReview } from "../../../frontend/static/js/hints/text.js";
import { RULES } from "../support.js";

const winnable = { version: 1, moves: 1, undos: 5 };
const position = { stock: 0, piles: { w: ["7H"], t1: [] } };

test("no move is blamed when the solver never proved the game lost", () => {
  const text = describeReview(RULES.penta, { winnable, lost: null, mistake: false }, []);
  assert.match(text, /^A win is known up to move 1.*there may have been one/);
});

test("no move is blamed when the loss could have come from several", () => {
  const text = describeReview(
    RULES.penta,
    { winnable, lost: { version: 3, moves: 3 }, mistake: false },
    [],
  );
  assert.match(text, /^A win is known up to move 1.*cannot tell which move/);
});

test("the losing move is named when one step leads from a win to none", () => {
  const frames = [{}, { position }, { done: [["d"], ["w-t1"]] }];
  const text = describeReview(
    RULES.penta,
    { winnable, lost: { version: 2, moves: 2 }, mistake: true },
    frames,
  );
  assert.match(text, /^Move 2, 7 of hearts to column 1, lost the game/);
});

test("a hint says that no win exists only when that is proved", () => {
  const detail = (verdict) =>
    describeHint(RULES.penta, { verdict, move: "w-t1", score: 30, moves_left: 4 }, position)[1];
  assert.equal(detail("unknown"), "No win found. Best line scores 30.");
  assert.equal(detail("unwinnable"), "No win exists. Best line scores 30.");
});
