/** Highlights a card's copies, and the cards that it can be built on. */

import { WASTE } from "../engine/cards.js";

/** @import {Highlight} from "../board/frame.js" */
/** @import {Card, Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Card} peeked
 * @returns {Highlight[]}
 */
export function relatedHighlights(rules, position, peeked) {
  return [WASTE, ...rules.columns].flatMap((pile) =>
    position.piles[pile].flatMap((card, index) => {
      const isBase = rules.buildsOn(peeked, card);
      /** @type {Highlight} */
      const highlight = { pile, index, kind: isBase ? "base" : "copy" };
      return isBase || card === peeked ? [highlight] : [];
    }),
  );
}
