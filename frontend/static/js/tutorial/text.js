/** What the guided game says about a wrong move, and about making the right one by keyboard. */

import { DRAW, cardName, pileName } from "../engine/cards.js";

/** @import {Move} from "../common/types.js" */
/** @import {Step} from "./lesson.js" */

/** @param {Step} step */
const nudge = ({ move, card }) =>
  move === DRAW ? "Try tapping the stock." : `Try the ${cardName(card)}, and follow the arrow.`;

/**
 * For a move that the rules refuse.
 * @param {string} reason
 * @param {Step} step
 */
export const notAllowed = (reason, step) => `Not quite. ${reason}. ${nudge(step)}`;

/**
 * For a legal move that is not the step's.
 * @param {Move} move
 * @param {Step} step
 */
export const notNow = (move, step) =>
  move === DRAW
    ? `We will draw in a moment. ${nudge(step)}`
    : `That move is allowed, but let us take one thing at a time. ${nudge(step)}`;

/** @param {Step} step */
export function byKeyboard({ move }) {
  if (move === DRAW) return "With the keyboard, press D, or Enter on the stock.";
  const [source, target] = move.split("-").map((pile) => pileName(pile));
  return `With the arrow keys, go to ${source} and press Enter, then to ${target} and press Enter.`;
}
