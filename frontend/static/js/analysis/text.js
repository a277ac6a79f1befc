/** The coach's analysis in words. */

import { capitalised, plural } from "../common/format.js";
import { describeMove } from "../hints/text.js";

/** @import {Analysis, Mistake, Move, Position} from "../common/types.js" */
/** @import {Message} from "../hints/text.js" */

/** @param {number} cards */
const effect = (cards) =>
  cards === 0 ? "made no difference" : `${cards > 0 ? "added" : "cost"} ${Math.abs(cards)}`;

/**
 * Its figures are rounded so that they add up to the score.
 * @param {Analysis} analysis
 * @returns {Message}
 */
export function describeGame({ expected, luck, given_up: givenUp, mistakes }) {
  const [start, score] = [Math.round(expected[0]), expected[expected.length - 1]];
  const [cards, left] = [Math.round(luck[luck.length - 1]), Math.round(givenUp)];
  const sentences = [
    `The cards ${effect(cards)}, and the choices ${effect(score + left - start - cards)}.`,
    left > 0 && `The game was ended with about ${plural(left, "card")} still to come.`,
    mistakes.length === 0 && "The coach is sure of no single mistake.",
  ];
  return [
    `From this opening the coach expects ${start}, and the game scored ${score}.`,
    sentences.filter(Boolean).join(" "),
  ];
}

/**
 * @param {Mistake} mistake
 * @param {Position} position Before it.
 * @param {Move | undefined} played
 * @returns {Message}
 */
export function describeMistake({ better, cost, reason }, position, played) {
  const more = better.slice(1).filter((move) => move !== "d").length;
  const advice =
    describeMove(position, better[0]) + (more ? `, and ${plural(more, "more move")}` : "");
  const price = `cost ${position.stock ? "about " : ""}${plural(Math.round(cost), "card")}`;
  const what = played === "d" ? "drawing" : played ? describeMove(position, played) : "this move";
  return [`${capitalised(what)} ${price}.`, `Better: ${advice}. ${reason}`];
}
