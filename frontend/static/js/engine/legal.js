/** Lists the legal moves. It is the twin of games/engine/moves/legal.py. */

import { _ } from "../common/language.js";
import { DRAW, NEXT, WASTE, isFoundation, topOf } from "./cards.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */

/**
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Move[]}
 */
export function legalMoves(rules, position) {
  const piles = Object.keys(position.piles);
  // The offline engine's search asks this of thousands of positions, and most cards fit nowhere.
  const wanted = piles.map((pile) => rules.buildOf(pile)?.takes[topOf(position, pile)] ?? []);
  const mayFit = (/** @type {string} */ card) =>
    rules.variant.removes_pairs || wanted.some((cards) => cards.includes(card));
  const moves = [];
  for (const pile of piles) {
    const cards = position.piles[pile];
    for (let index = rules.liftStart(position, pile); index < cards.length; index++) {
      const targets = mayFit(cards[index]) ? rules.targets(position, pile, index) : [];
      for (const target of targets) moves.push(spell(rules, pile, target, cards.length - index));
    }
  }
  return [...(canDraw(rules, position) ? [DRAW] : []), ...new Set(moves)];
}

/**
 * A move as the server lists it.
 * @param {Rules} rules
 * @param {Pile} source
 * @param {Pile} target One of the source's `targets`.
 * @param {number} cards
 * @returns {Move}
 */
export function spell({ variant, columns }, source, target, cards) {
  if (!variant.removes_pairs || isFoundation(target))
    return `${source}-${target}${cards > 1 ? `:${cards}` : ""}`;
  return [...columns, WASTE, NEXT].filter((pile) => pile === source || pile === target).join("+");
}

/**
 * Whether the stock can be drawn, dealt or turned over.
 * @param {Rules} rules
 * @param {Position} position
 */
export function canDraw(rules, position) {
  const { stock, piles } = position;
  if (!stock) return piles[NEXT]?.length > 0 || rules.canRedeal(position);
  if (!rules.variant.draw.needs_full_columns) return true;
  const heights = rules.columns.map((pile) => piles[pile].length);
  const couldFill = heights.includes(0) && heights.reduce((a, b) => a + b) >= heights.length;
  return !couldFill;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @returns {string} "" if a draw is legal.
 */
export function whyNoDraw(rules, position) {
  if (canDraw(rules, position)) return "";
  if (position.stock) return _("Fill every empty column before you deal");
  if (rules.redealsLeft(position)) return _("The stock and the waste are both empty");
  return rules.variant.draw.redeals
    ? _("The stock is empty, and no redeal is left")
    : _("The stock is empty, with no redeal");
}
