/**
 * Whether a game is lost. It is the twin of games/engine/dead_end.
 * It counts its budget in the same way, so the server calls an uploaded game lost at the same move.
 */

import { DRAW, NEXT, WASTE } from "../../engine/cards.js";
import { apply } from "../../engine/effects.js";
import { legalMoves } from "../../engine/legal.js";
import { isStuck } from "./easier.js";
import { areAllAlike, nextPass } from "./piles.js";
import { cannotScore, isPlainGame } from "./plain_search.js";

/** @import {Move, Position} from "../../common/types.js" */
/** @import {Rules} from "../../engine/rules.js" */

const BUDGET = 4000; // Moves.

/**
 * True only if a complete search finds no way to show a new card, or to pass the best score.
 * @param {Rules} rules
 * @param {Position} start It must know the cards of a stock that has been turned over.
 * @param {number} [bestScore] So far in the game.
 */
export function isDeadEnd(rules, start, bestScore = 0) {
  if (start.stock && !start.redeals) return false;
  if (isPlainGame(rules)) return cannotScore(rules, start);
  const { draw, clears_columns, removes_runs } = rules.variant;
  if (draw.redeals === null && !clears_columns && !removes_runs && isStuck(rules, start))
    return true;

  const best = Math.max(bestScore, rules.score(start));
  const keyOf = keyMaker(rules);
  const [seen, waiting] = [new Set([keyOf(start)]), [start]];
  let tried = 0;
  // Breadth first, because a way on is nearly always a few moves long.
  for (const position of waiting) {
    for (const [from, move] of options(rules, position)) {
      const { position: after, effects } = apply(rules, from, move);
      if (rules.score(after) > best || effects.some(({ reveals }) => reveals)) return false;
      const key = keyOf(after);
      if (!seen.has(key)) waiting.push(after);
      seen.add(key);
      if (++tried > BUDGET) return false;
    }
  }
  return true;
}

/**
 * Each move with the position that it starts from. With a stock that goes round without end,
 * drawing to a card and playing it is one step.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Generator<[Position, Move]>}
 */
function* options(rules, position) {
  const { redeals, cards: step } = rules.variant.draw;
  for (const move of legalMoves(rules, position))
    if (move !== DRAW || redeals !== null) yield [position, move];
  if (redeals !== null) return;

  const [cards, at] = [nextPass(position), position.piles[WASTE].length];
  for (let stop = 1; stop <= cards.length; stop++) {
    const isInThisPass = stop > at && (stop - at) % step === 0;
    if (stop === at || !(isInThisPass || stop % step === 0 || stop === cards.length)) continue;
    const drawn = {
      stock: cards.length - stop,
      piles: { ...position.piles, [WASTE]: cards.slice(0, stop) },
      redeals: 1,
      known: { piles: {}, stock: cards.slice(stop).reverse() },
    };
    for (const target of rules.targets(drawn, WASTE)) yield [drawn, `${WASTE}-${target}`];
  }
}

/**
 * Positions have one key if they differ only in the order of columns that are alike.
 * The foundations hold whatever a key leaves out.
 * @param {Rules} rules
 * @returns {(position: Position) => string}
 */
function keyMaker(rules) {
  const { draw } = rules.variant;
  const table = [...rules.columns, ...(draw.shows_next ? [NEXT] : [])];
  const areAlike = areAllAlike(rules, rules.columns);
  return (position) => {
    const piles = table.map((pile) => position.piles[pile].join(""));
    const at = position.piles[WASTE].length;
    const place = draw.redeals === null ? at % draw.cards && at : [at, position.redeals];
    return `${areAlike ? piles.sort() : piles} ${nextPass(position).join("")} ${place}`;
  };
}
