/** The glows for a card's kin and for a hint. */

import { DRAW, STOCK, WASTE } from "../cards.js";

/** @import {Card, Move, Position} from "../types.js" */
/** @import {Mark} from "../board/frame.js" */
/** @import {Rules} from "../play/rules.js" */

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Card} peeked
 * @returns {Mark[]}
 */
export function kinMarks(rules, position, peeked) {
  return [WASTE, ...rules.columns].flatMap((pile) =>
    position.piles[pile].flatMap((card, index) => {
      const isBase = rules.buildsOn(peeked, card);
      /** @type {Mark} */
      const mark = { pile, index, kind: isBase ? "base" : "copy" };
      return isBase || card === peeked ? [mark] : [];
    }),
  );
}

/**
 * @param {Position} position
 * @param {Move | undefined} move
 * @returns {Mark[]}
 */
export function hintMarks(position, move) {
  if (move === DRAW) return [{ pile: STOCK, index: -1, kind: "target" }];
  return (move?.split("-") ?? []).map((pile) => ({
    pile,
    index: position.piles[pile].length - 1,
    kind: "target",
  }));
}
