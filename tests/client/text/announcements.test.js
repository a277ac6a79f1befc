import assert from "node:assert/strict";
import { test } from "node:test";

import { apply, withRevealed } from "../../../frontend/static/js/engine/effects.js";
import { describeMove } from "../../../frontend/static/js/hints/text.js";
import { RULES, loadCases, table } from "../support.js";

globalThis.addEventListener = () => {}; // The settings listen to other tabs.
const { describeChange, describeStatus } =
  await import("../../../frontend/static/js/play/announcements.js");

const scored = (rules, position) => ({ ...position, moves: 1, score: rules.score(position) });

/** The hint for a move, and what is said once it is made. */
function words(id, cards, move, { drawn = [], turned_up, ...fields } = {}) {
  const rules = RULES[id];
  const start = { ...table(rules, cards, drawn.length), ...fields };
  const before = withRevealed(start, { drawn, turned_up }, drawn.length);
  const after = apply(rules, before, move).position;
  return [
    describeMove(rules, before, move),
    describeChange(rules, scored(rules, before), scored(rules, after), move),
  ];
}

test("a group is named by its lowest card, and a card that turns up is read out", () => {
  const cards = { t1: "?? 9H 2C KD", t2: "TS" };
  assert.deepEqual(words("yukon", cards, "t1-t2:3", { turned_up: { t1: ["4D"] } }), [
    "9 of hearts and 2 more to column 2",
    "9 of hearts and 2 more to column 2. Column 1 turns up 4 of diamonds.",
  ]);
});

test("a run that a deal finishes is announced", () => {
  const t2 = ["??", ...[..."KQJT98765432"].map((rank) => `${rank}S`)].join(" ");
  const secrets = { drawn: ["5H", "AS", "6H"], turned_up: { t2: ["JD"] } };
  assert.deepEqual(words("scorpion", { t2 }, "d", secrets), [
    "deal 3 cards",
    "Dealt 5 of hearts, an Ace, 6 of hearts. 0 left. A run of spades is finished, and leaves. " +
      "Column 2 turns up Jack of diamonds. Score 13.",
  ]);
});

test("a redeal says how many are left", () => {
  assert.deepEqual(words("pyramid", { w: "4D 5H", t1: "2C" }, "d", { redeals: 0 }), [
    "turn the waste over",
    "Turned the waste over. 1 redeal left. Top of the stock shows 4 of diamonds.",
  ]);
});

test("along every win, nothing is said of a face-down card, or of a pile that the game lacks", () => {
  for (const { variant, line, positions } of loadCases("wins")) {
    const rules = RULES[variant];
    const lacks = ["undefined", "a face-down card"];
    if (!rules.hasStock) lacks.push("stock");
    if (!rules.hasWaste) lacks.push("waste", "draw", "drew");
    if (!rules.foundations.length) lacks.push("foundation");
    line.forEach((move, n) => {
      const [before, after] = [positions[n], positions[n + 1]].map((each) => scored(rules, each));
      const said = [
        describeMove(rules, before, move),
        describeChange(rules, before, after, move),
        describeStatus(rules, after),
      ];
      assert.doesNotMatch(said.join(" "), new RegExp(lacks.join("|"), "i"), `${variant}: ${move}`);
    });
  }
});
