/** Which cards light up: those related to a card, and those that move with it. */

import { isFoundation } from "../engine/cards.js";

/** @import {Spot} from "../board/board.js" */
/** @import {Highlight} from "../board/frame.js" */
/** @import {Position} from "../common/types.js" */
/** @import {CardRef} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */

/**
 * A card's copies, and the cards that it can be built on or paired with. With no stock, a foundation
 * shows the card that it needs next.
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} peeked
 * @returns {Highlight[]}
 */
export function relatedHighlights(rules, position, peeked) {
  const showsNext = !rules.hasStock && isFoundation(peeked.pile);
  return rules.sources.flatMap((pile) =>
    position.piles[pile].flatMap((card, index) => {
      const fits = rules.buildsOn(peeked.card, card) || rules.arePair(peeked.card, card);
      const isBase = !showsNext && fits;
      const isCopy = showsNext ? rules.accepts(position, peeked.pile, card) : card === peeked.card;
      /** @type {Highlight} */
      const highlight = { pile, index, kind: isBase ? "base" : "copy" };
      return isBase || isCopy ? [highlight] : [];
    }),
  );
}

/**
 * A card and those on top of it.
 * @param {Position} position
 * @param {Spot} spot
 * @param {Highlight["kind"]} kind
 * @returns {Highlight[]}
 */
export const runHighlights = (position, { pile, index: first }, kind) =>
  [...position.piles[pile].keys()].slice(first).map((index) => ({ pile, index, kind }));
