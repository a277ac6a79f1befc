/** Says why the table will not make a move. */

import { FACE_DOWN, PAIR_TOTAL, WASTE, cardName, isCell, isColumn } from "./cards.js";
import { isFoundation, topOf, valueOf } from "./cards.js";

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
  if (rules.variant.removes_pairs) return whyNoPair(rules, position, card, wanted?.[0]);
  if (!wanted && !rules.isClosed(WASTE)) return rules.refusal(position, WASTE);
  if (!wanted) return `The ${cardName(card)} has nowhere to go`;
  const [target] = wanted;
  if (rules.isClosed(target)) return rules.refusal(position, target);
  if (isRun && isFoundation(target)) return "Cards go to a foundation one at a time";
  if (isFoundation(pile) && isFoundation(target))
    return "A card leaves its foundation only for a column";
  if (isCell(target)) {
    if (isCell(pile)) return "A card leaves its cell only for a column or a foundation";
    return isRun ? "A cell holds only one card" : "Every cell is full";
  }
  if (wanted.length === rules.foundations.length && wanted.every(isFoundation)) {
    return `No foundation takes the ${cardName(card)} yet`;
  }
  const refusal = rules.refusal(position, target);
  const [from, to] = [pile, target].map((each) => rules.buildOf(each)?.direction);
  return isRun && from !== to ? `${refusal}. A run goes there top card first` : refusal;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {string} card
 * @param {Pile | undefined} target
 */
function whyNoPair(rules, position, card, target) {
  if (!target) return `No free card makes ${PAIR_TOTAL} with the ${cardName(card)}`;
  const other = topOf(position, target);
  if (!other || isFoundation(target)) return rules.refusal(position, rules.foundations[0]);
  if (rules.isCovered(position, target)) return `The ${cardName(other)} is still covered`;
  const total = valueOf(card) + valueOf(other);
  return `The ${cardName(card)} and the ${cardName(other)} add up to ${total}, not ${PAIR_TOTAL}`;
}

/**
 * Why a card cannot be picked up.
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} ref
 * @param {boolean} movesRuns
 */
export function whyStuck(rules, position, { pile, card }, movesRuns) {
  const { lifts } = rules.variant;
  if (card === FACE_DOWN) return "A face-down card cannot move";
  if (rules.isCovered(position, pile)) return `The ${cardName(card)} is still covered`;
  if (!rules.gives(pile))
    return `A card on ${pile === WASTE ? "the waste" : "a foundation"} stays there`;
  if (!isColumn(pile) || (lifts === "card" && !(movesRuns && rules.cells.length)))
    return "Cards move one at a time, from the top of a pile";
  const rule = lifts === "suit" ? "down by suit" : rules.buildOf(pile).summary;
  return `Cards move together only if they run ${rule}`;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 */
export function whyNotOffline(rules, position) {
  const until = "until the connection is back";
  if (rules.isTurning(position, WASTE) && rules.isClosed(WASTE) && !rules.hasPlaces)
    return `The drawn card stays face down ${until}. The columns can still be played`;
  const isTurning = rules.sources.some((pile) => rules.isTurning(position, pile));
  return isTurning ? `New cards stay face down ${until}` : `That has to wait ${until}`;
}
