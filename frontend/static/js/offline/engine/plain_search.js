/** The search for a dead end in a plain game. See games/engine/dead_end/plain.py. */

import { WASTE } from "../../engine/cards.js";
import { wantedBy } from "./piles.js";

/** @import {Position} from "../../common/types.js" */
/** @import {Rules} from "../../engine/rules.js" */

const BUDGET = 2000; // Positions.

/**
 * Whether every move takes one card to one pile for good.
 * @param {Rules} rules
 */
export function isPlainGame({ isPlain, hasPlaces, variant }) {
  const { foundations_give, removes_pairs, clears_columns, draw, lifts, piles } = variant;
  const extras = [foundations_give, removes_pairs, clears_columns, hasPlaces, draw.starts_waste];
  const hasUsualParts = draw.to === "waste" && lifts === "card" && !(WASTE in piles);
  return isPlain && hasUsualParts && !extras.includes(true);
}

/**
 * Whether no card can reach a foundation any more. The stock must be empty.
 * @param {Rules} rules
 * @param {Position} position
 */
export function cannotScore(rules, position) {
  const scoring = new Set(rules.foundations.flatMap((pile) => wantedBy(rules, position, pile)));
  const names = [WASTE, ...rules.columns, ...rules.cells];
  const reach = 1 + rules.cells.filter((pile) => !position.piles[pile].length).length;
  if (names.some((pile) => position.piles[pile].slice(-reach).some((card) => scoring.has(card))))
    return false;

  // A pile is one string here, which is cheap to copy and to compare.
  const start = names.map((pile) => position.piles[pile].join(""));
  const kinds = names.map((pile) => rules.variant.piles[pile] ?? WASTE);
  const keyOf = (/** @type {string[]} */ piles) =>
    String(piles.map((cards, n) => `${kinds[n]}:${cards}`).sort());
  const [seen, waiting] = [new Set([keyOf(start)]), [start]];
  for (let piles; (piles = waiting.pop());) {
    for (const [after, uncovered] of successors(rules, names, piles)) {
      const known = seen.size;
      if (scoring.has(uncovered) || seen.add(keyOf(after)).size > BUDGET) return false;
      if (seen.size > known) waiting.push(after);
    }
  }
  return true;
}

/**
 * Each position one move away, with the card that the move uncovers.
 * @param {Rules} rules
 * @param {string[]} names The waste, the columns and the cells.
 * @param {string[]} piles
 * @returns {Generator<[string[], string]>}
 */
function* successors(rules, names, piles) {
  const tops = piles.map((cards) => cards.slice(-2));
  const firstCell = names.length - rules.cells.length;
  const freeCell = tops.indexOf("", firstCell); // One is as good as another.
  for (let target = 1; target < names.length; target++) {
    if (target >= firstCell && target !== freeCell) continue;
    const wanted = rules.buildOf(names[target]).takes[tops[target]];
    for (let source = 0; source < (target < firstCell ? names.length : firstCell); source++) {
      if (!wanted.includes(tops[source])) continue;
      const after = [...piles];
      after[target] += tops[source];
      after[source] = piles[source].slice(0, -2);
      yield [after, after[source].slice(-2)];
    }
  }
}
