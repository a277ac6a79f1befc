import assert from "node:assert/strict";
import { test } from "node:test";

import { planFinish } from "../../frontend/static/js/engine/finish.js";
import { bestTarget, planMove } from "../../frontend/static/js/engine/plans.js";
import { Reach } from "../../frontend/static/js/engine/reach.js";
import { planRun } from "../../frontend/static/js/engine/runs.js";
import { relatedHighlights } from "../../frontend/static/js/play/highlights.js";
import { RULES, loadCases, playLegally, table } from "./support.js";

const { freecell, "eight-off": eightOff } = RULES;

/** Every column that is not named holds a card that takes nothing, and can go nowhere. */
function crowded(rules, cards) {
  const filler = Object.fromEntries(rules.columns.map((pile) => [pile, "2D"]));
  return table(rules, { ...filler, ...cards });
}

const FULL_CELLS = { c1: "KS", c2: "KH", c3: "KC", c4: "KD" };

test("a run moves if there is room, in as few moves as a search of the engine's needs", () => {
  for (const { variant, position, size, most, fewest } of loadCases("cell_runs")) {
    const { t1, t2 } = position.piles;
    const plan = planRun(RULES[variant], position, "t1", t1.length - size, "t2");
    assert.equal(plan.moves?.length ?? null, fewest, `${variant}: ${JSON.stringify(position)}`);
    if (fewest === null) {
      assert.match(plan.refusal, new RegExp(`has ${size} cards.+only ${most} cards? can move`));
      continue;
    }
    const expected = { ...position.piles, t1: t1.slice(0, -size), t2: [...t2, ...t1.slice(-size)] };
    assert.deepEqual(playLegally(RULES[variant], position, plan.moves).piles, expected);
  }
});

test("a run that is too long is told what room there is", () => {
  const why = (rules, cards) => planRun(rules, crowded(rules, cards), "t1", 0, "t2").refusal;
  assert.equal(
    why(freecell, { ...FULL_CELLS, c1: "", t1: "9S 8H 7S", t2: "" }),
    "That run has 3 cards. With 1 free cell and no other empty column, only 2 cards can move at once",
  );
  const cells = Object.fromEntries(eightOff.cells.map((cell) => [cell, "5C"]));
  assert.equal(
    why(eightOff, { ...cells, t1: "KS QS", t2: "", t3: "" }),
    "That run has 2 cards. With no free cell, only 1 card can move at once",
  );
});

test("a tap tries a foundation, a card, an empty column and a cell, in that order", () => {
  const tap = (cards) =>
    bestTarget(freecell, crowded(freecell, { t1: "9C 3H", ...cards }), "t1", 1);
  assert.equal(tap({ f2: "AH 2H", t2: "", t3: "4S" }), "f2");
  assert.equal(tap({ t2: "", t3: "4S" }), "t3");
  assert.equal(tap({ t2: "" }), "t2");
  assert.equal(tap({ c1: "KS" }), "c2");
  assert.equal(tap(FULL_CELLS), undefined);
});

test("a tap moves nothing from cell to cell, or a whole column to an empty one", () => {
  const position = crowded(freecell, { c1: "9C", t1: "7H 6S" });
  assert.equal(bestTarget(freecell, position, "c1", 0), undefined);
  position.piles.t2 = [];
  assert.equal(bestTarget(freecell, position, "t1", 0), undefined);
});

test("a tap builds a cell's card on a column when that is another cell's only way out", () => {
  const cards = { f1: "AH 2H 3H 4H", c1: "5H", c2: "4S", t1: "6C" };
  const tap = (more) => bestTarget(freecell, crowded(freecell, { ...cards, ...more }), "c1", 0);
  assert.equal(tap({}), "t1");
  assert.equal(tap({ t2: "5D" }), "f1");
  assert.equal(tap({ t1: "" }), "f1");
});

test("a card dropped on a full cell goes to a free one, or is told why not", () => {
  const drop = (cards, pile, index) => {
    const position = crowded(freecell, { t1: "9C 8H", ...cards });
    return planMove(freecell, position, { pile, index, card: position.piles[pile][index] }, ["c1"]);
  };
  assert.deepEqual(drop({ c1: "KS" }, "t1", 1), { moves: ["t1-c2"] });
  assert.equal(drop(FULL_CELLS, "t1", 1).refusal, "Every cell is full");
  assert.equal(drop({}, "t1", 0).refusal, "A cell holds only one card");
  assert.match(drop({ c2: "KS" }, "c2", 0).refusal, /leaves its cell only for a column/);
});

test("a finish is offered when every column descends, whatever the suits", () => {
  const suit = (letter) => [..."A23456789T"].map((rank) => rank + letter).join(" ");
  const home = { f1: suit("S"), f2: suit("H"), f3: suit("C"), f4: suit("D") };
  const cards = { ...home, c1: "KS", c4: "JD", t1: "KH QH JH", t2: "KC QS JC", t3: "KD QD JS" };
  const position = table(freecell, { ...cards, t4: "QC" });
  const won = playLegally(freecell, position, planFinish(freecell, position));
  assert.equal(freecell.score(won), 52);
  const blocked = table(freecell, { ...cards, t2: "KC QS JC QC" });
  assert.equal(planFinish(freecell, blocked), undefined);
});

test("what can move counts runs with room and Kings, but not the free cells", () => {
  const movable = (rules, cards, movesRuns = true) =>
    new Reach(rules, crowded(rules, cards), movesRuns).movable().map(({ card }) => card);
  const cards = { t1: "9S 8H 7S", t2: "TH", c1: "AC", t3: "" };
  assert.deepEqual(movable(freecell, cards), ["9S", "AC"]);
  assert.deepEqual(movable(freecell, cards, false), ["AC"]);
  assert.deepEqual(movable(freecell, { ...cards, ...FULL_CELLS }), []);
  assert.deepEqual(movable(eightOff, { t1: "5C KS", t2: "KH", t3: "" }), ["KS"]);
});

test("pointing at a foundation lights the card that it needs next", () => {
  const position = table(freecell, { f1: "AH", t1: "2S 2H 9C" });
  assert.deepEqual(relatedHighlights(freecell, position, { pile: "f1", index: 0, card: "AH" }), [
    { pile: "t1", index: 1, kind: "copy" },
  ]);
});
