/** Questions about piles that only the offline engine asks. */

import { WASTE, topOf } from "../../engine/cards.js";

/** @import {Pile, Position} from "../../common/types.js" */
/** @import {Rules} from "../../engine/rules.js" */

/**
 * @param {Rules} rules
 * @param {Pile[]} piles
 */
export const areAllAlike = (rules, piles) => piles.every((pile) => rules.areAlike(pile, piles[0]));

/** @param {Position} position The cards of its waste, and then those of its stock. */
export const nextPass = ({ piles, known }) => [
  ...piles[WASTE],
  ...[...(known?.stock ?? [])].reverse(),
];

/**
 * The cards that a pile takes now.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} pile
 */
export const wantedBy = (rules, position, pile) =>
  rules.buildOf(pile).takes[topOf(position, pile)] ?? [];

/**
 * The cards that some column lets lie on this one.
 * @param {Rules} rules
 * @param {string} card
 */
export const followersOf = (rules, card) => [
  ...new Set(rules.columns.flatMap((pile) => rules.buildOf(pile).takes[card])),
];
