/** The answers of the solver and the coach in words. "No win found" is never worded as "no win". */

import { capitalised, plural } from "../common/format.js";
import {
  DRAW,
  cardName,
  groupName,
  isGrouped,
  splitMove,
  thePile,
  topOf,
} from "../engine/cards.js";

/** @import {CoachHint, Hint, Move, Position, Review, Verdict} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

/** @typedef {[headline: string, detail: string]} Message */

/** @type {Record<Verdict, Message>} */
export const VERDICTS = {
  winnable: ["Yes, you can still win.", "The solver has a winning line from here."],
  unwinnable: ["No, not from here.", "The solver has tried every line."],
  unknown: ["Not known.", "No win found, but one may exist."],
};

/** @param {number} moves */
export const moveLabel = (moves) => (moves ? `move ${moves}` : "the opening");

/**
 * What a press on the stock would do.
 * @param {Rules} rules
 * @param {Position} position
 */
export function describeDraw(rules, position) {
  if (rules.canRedeal(position)) return "turn the waste over";
  const cards = Math.min(rules.variant.draw.cards, position.stock);
  return `${rules.hasWaste ? "draw" : "deal"} ${cards > 1 ? `${cards} cards` : "a card"}`;
}

/**
 * @param {Rules} rules
 * @param {Position} position Before the move.
 * @param {Move} move
 */
export function describeMove(rules, position, move) {
  if (move === DRAW) return describeDraw(rules, position);
  const { source, target, cards, isPair } = splitMove(move);
  const card = groupName(position.piles[source].slice(-cards));
  if (isPair) return `${card} with ${cardName(topOf(position, target))}`;
  // An empty one is given its place, and so its number, only when the move is shown.
  if (isGrouped(target) && !topOf(position, target)) return `${card} to a foundation of its suit`;
  return `${card} to ${thePile(target)}`;
}

/**
 * @param {Rules} rules
 * @param {CoachHint} hint
 * @param {Position} position
 * @returns {Message}
 */
export const describeCoachHint = (rules, { move, reason }, position) => [
  move ? `${capitalised(describeMove(rules, position, move))}.` : "Nothing more to play.",
  reason,
];

/**
 * @param {Rules} rules
 * @param {Hint} advice
 * @param {Position} position
 * @returns {Message}
 */
export function describeHint(rules, { verdict, move, score, moves_left: left }, position) {
  const outlook = verdict === "unwinnable" ? "No win exists." : "No win found.";
  if (!move) return [outlook, "The solver found no way to score again."];
  const headline = `${capitalised(describeMove(rules, position, move))}.`;
  if (verdict === "winnable") return [headline, `This line wins in ${plural(left, "move")}.`];
  if (left === 0) return [headline, `${outlook} The solver found no way to score again.`];
  return [headline, `${outlook} Best line scores ${score}.`];
}

/**
 * Why there is no position to go back to.
 * @param {Review} review
 * @returns {Message}
 */
export const describeNoWin = ({ lost }) =>
  lost?.moves === 0
    ? ["This deal cannot be won.", "The solver has tried every line from the opening."]
    : ["No win is known, even from the opening.", "There may be one that the solver missed."];

/**
 * @param {number} moves The move counter there.
 * @returns {Message}
 */
export const describeReturn = (moves) => [
  `Back at ${moveLabel(moves)}.`,
  "This is the last position known to be winnable.",
];

/**
 * @param {Rules} rules
 * @param {Review} review
 * @param {{position: Position, done: Move[][]}[]} frames The game after 0, 1, 2… events.
 */
export function describeReview(rules, review, frames) {
  const { winnable, lost, mistake } = review;
  if (!winnable) return describeNoWin(review).join(" ");
  if (winnable.undos === 0) return "The game could still be won where it ended.";
  const known = `A win is known ${winnable.moves ? "up to" : "from"} ${moveLabel(winnable.moves)}`;
  if (!lost) return `${known}. After that the solver found none, but there may have been one.`;
  if (!mistake) {
    return `${known}, and by move ${lost.moves} there was none. The solver cannot tell which move lost it.`;
  }
  // Automatic moves belong to the step of the move that they followed.
  const step = frames[lost.version].done.at(-1) ?? [];
  if (step.length !== 1) return `Moves ${winnable.moves + 1} to ${lost.moves} lost the game.`;
  const drew = rules.hasWaste ? "a draw" : "a deal";
  const move =
    step[0] === DRAW ? drew : describeMove(rules, frames[winnable.version].position, step[0]);
  return `Move ${lost.moves}, ${move}, lost the game: it could be won until then.`;
}
