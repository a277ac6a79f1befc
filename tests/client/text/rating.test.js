import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bestFeat,
  describeRating,
  featsByMoves,
  headline,
  lineUp,
  lineUpByMoves,
  parFeat,
  ratingFeat,
} from "../../../frontend/static/js/ratings/text.js";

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

test("the headline is the best that can truly be said", () => {
  const said = (score, rated, status = "lost") =>
    headline({ status, score }, 100, rated && { par: 60, levels: [20, 40, 50, 60, 70], ...rated });
  assert.equal(said(100, { personal_best: true }, "won"), "You won!");
  assert.equal(said(10, { personal_best: true }), "A personal best!");
  assert.deepEqual(
    [61, 60, 55, 41, 20].map((score) => said(score, {})),
    [
      "You beat par!",
      "You matched par",
      "Close to par",
      "Ahead of computer level 2",
      "Game finished",
    ],
  );
  assert.deepEqual(
    [said(90), said(51), said(50)],
    ["So close!", "More than halfway", "Game finished"],
  );
});

test("par, the best score and the rating each say how the game compares", () => {
  const words = ({ figure, note, isGood }) => `${figure} ${note}${isGood ? "!" : ""}`;
  const par = (score) => words(parFeat({ par: 60 }, score));
  assert.deepEqual([63, 60, 51].map(par), ["60 Beaten by 3!", "60 Matched!", "60 9 short"]);

  const best = (before, isBest, clean = true) =>
    words(bestFeat({ previous_best: before, personal_best: isBest }, { ...STATE, clean }));
  assert.equal(best(30, true), "40 Up from 30!");
  assert.equal(best(30, false, false), "30 To beat");
  assert.equal(best(null, false), "40 First score");
  assert.equal(best(null, false, false), "– ");

  const rated = (change, own = rating) =>
    words(ratingFeat({ rating: own, change, performance: null }));
  assert.deepEqual(
    [rated(12), rated(-7), rated(null)],
    ["1300? +12!", "1300? −7", "1300? No change"],
  );
  assert.equal(rated(null, null), "– Not rated");
});

test("a win that ranks by moves is set against par and the shortest earlier win", () => {
  const said = (before, moves, clean = true) =>
    featsByMoves({ par_moves: 100, previous_fewest_moves: before }, { moves, clean }).map(
      ({ figure, note, isGood }) => `${figure} ${note}${isGood ? "!" : ""}`,
    );
  assert.deepEqual(said(null, 101), ["100 1 move over", "101 First win"]);
  assert.deepEqual(said(120, 90), ["100 10 moves under!", "90 Down from 120!"]);
  assert.deepEqual(said(100, 100), ["100 Matched!", "100 Matched"]);
  assert.deepEqual(said(120, 90, false), ["100 10 moves under!", "120 Moves to beat"]);
  const won = { status: "won", score: 52, moves: 99 };
  assert.equal(headline(won, 52, { par_moves: 100 }), "You won, and beat par!");
  assert.equal(headline(won, 52, { par_moves: 99 }), "You won!");
  const names = lineUpByMoves([null, 130, 110, 95, 85], 100).map((each) => each.name);
  assert.deepEqual(names, ["Level 2", "Level 3", "You", "Level 4", "Level 5"]);
});
