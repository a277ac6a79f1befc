/** Lists the legal moves. It is the twin of games/engine/moves/legal.py. */

import { DRAW, NEXT, WASTE, isFoundation } from "./cards.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */

/**
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Move[]}
 */
export function legalMoves(rules, position) {
  const moves = Object.entries(position.piles).flatMap(([pile, cards]) =>
    [...cards.keys()]
      .slice(rules.liftStart(position, pile))
      .flatMap((index) =>
        rules
          .targets(position, pile, index)
          .map((to) => spell(rules, pile, to, cards.length - index)),
      ),
  );
  return [...(whyNoDraw(rules, position) ? [] : [DRAW]), ...new Set(moves)];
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
 * @param {Rules} rules
 * @param {Position} position
 * @returns {string} "" if the stock can be drawn, dealt or turned over.
 */
export function whyNoDraw(rules, position) {
  const [{ stock, piles }, { draw }] = [position, rules.variant];
  const heights = rules.columns.map((pile) => piles[pile].length);
  const couldFill = heights.includes(0) && heights.reduce((a, b) => a + b) >= heights.length;
  if (stock && draw.needs_full_columns && couldFill)
    return "Fill every empty column before you deal";
  if (stock || piles[NEXT]?.length || rules.canRedeal(position)) return "";
  if (rules.redealsLeft(position)) return "The stock and the waste are both empty";
  return `The stock is empty, ${draw.redeals ? "and no redeal is left" : "with no redeal"}`;
}
