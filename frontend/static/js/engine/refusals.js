/** Says why the table will not make a move. */

import { FACE_DOWN, WASTE, cardName, isCell, isFoundation } from "./cards.js";

/** @import {Pile, Position} from "../common/types.js" */
/** @import {CardRef} from "./input_queue.js" */
/** @import {Rules} from "./rules.js" */

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} ref
 * @param {Pile[] | undefined} wanted The piles that the player aimed at, if any.
 */
export function whyNoTarget(rules, position, { pile, index, card }, wanted) {
  const isRun = index < position.piles[pile].length - 1;
  if (!wanted) return `The ${cardName(card)} has nowhere to go`;
  if (isRun && isFoundation(wanted[0])) return "Cards go to a foundation one at a time";
  if (isCell(wanted[0])) {
    if (isCell(pile)) return "A card leaves its cell only for a column or a foundation";
    return isRun ? "A cell holds only one card" : "Every cell is full";
  }
  if (wanted.length === rules.foundations.length && wanted.every(isFoundation)) {
    return `No foundation takes the ${cardName(card)} yet`;
  }
  const refusal = rules.refusal(position, wanted[0]);
  const [from, to] = [pile, wanted[0]].map((each) => rules.buildOf(each)?.direction);
  return isRun && to && from !== to ? `${refusal}. A run goes there top card first` : refusal;
}

/**
 * Why a covered card stays where it is.
 * @param {Rules} rules
 * @param {Pile} pile
 * @param {boolean} movesRuns
 */
export const whyCovered = (rules, pile, movesRuns) =>
  movesRuns && rules.cells.length
    ? `Cards move together only if they run ${rules.buildOf(pile).summary}`
    : "Cards move one at a time, from the top of a pile";

/** @param {Position} position */
export const whyNotOffline = (position) =>
  position.piles[WASTE].includes(FACE_DOWN)
    ? "The drawn card stays face down until the connection is back. The columns can still be played"
    : "That has to wait until the connection is back";
