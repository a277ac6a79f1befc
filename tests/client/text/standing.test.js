import assert from "node:assert/strict";
import { test } from "node:test";

import {
  describePlace,
  describeScores,
  describeVerdict,
} from "../../../frontend/static/js/rankings/text.js";

const side = (score, moves, clean = true) => ({ score, moves, clean });
const NAME = "\u2068שרה\u2069";

test("a verdict says who won and how, and isolates the name", () => {
  const words = (verdict, mine, theirs) =>
    describeVerdict({ player: "שרה", verdict, mine, theirs });
  assert.equal(words("won", side(9, 5), side(8, 5)), `You beat ${NAME}.`);
  assert.equal(words("lost", side(9, 6), side(9, 5)), `${NAME} beat you on moves.`);
  assert.equal(words("won", side(9, 5), side(9, 5)), `You beat ${NAME} on time.`);
  assert.equal(words("tied", side(9, 5), side(9, 5)), `You and ${NAME} are level.`);
});

test("a score is called practice only when that is known", () => {
  const outcome = { player: "שרה", mine: side(9, 1, false), theirs: side(8, 5, null) };
  assert.equal(describeScores(outcome), `You: 9 in 1 move (practice). ${NAME}: 8 in 5 moves.`);
});

test("a place belongs to the result that is listed", () => {
  const entries = [{ mine: true, rank: 2, game: "a", score: 9, moves: 5, clean: true }];
  const place = (game, score, day = null) =>
    describePlace({ entries, players: 3 }, { game, score, moves: 5, day });
  assert.equal(place("a", 9), "You are 2nd of 3 players on this deal.");
  assert.equal(place("a", 8), "Your best result, 9, is 2nd of 3 players on this deal.");
  assert.equal(
    place("b", 50, "2026-12-25"),
    "Your ranked result, 9, is 2nd of 3 players on this daily.",
  );
});
