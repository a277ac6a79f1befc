/** The coach's analysis in words. */

import { capitalised, plural } from "../common/format.js";
import { DRAW } from "../engine/cards.js";
import { describeMove } from "../hints/text.js";

/** @import {Analysis, Mistake, Move, Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Message} from "../hints/text.js" */

/** @param {number} cards */
const effect = (cards) =>
  cards === 0 ? "made no difference" : `${cards > 0 ? "added" : "cost"} ${Math.abs(cards)}`;

/**
 * The length of the best known win at each version, if no card was hidden and none was lost.
 * @param {Analysis} analysis
 */
export const movesOfWins = ({ expected_moves: moves }) =>
  moves?.every(Boolean) ? /** @type {number[]} */ (moves) : undefined;

/**
 * Its figures are rounded so that they add up to the score.
 * @param {Analysis} analysis
 * @returns {Message}
 */
export function describeGame(analysis) {
  if (analysis.expected_moves) return describeOpenGame(analysis, analysis.expected_moves);
  const { expected, luck, given_up: givenUp, mistakes } = analysis;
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
 * @param {Analysis} analysis
 * @param {(number | null)[]} moves
 * @returns {Message}
 */
function describeOpenGame({ expected, given_up: givenUp, mistakes }, moves) {
  const [fewest, last, score] = [moves[0], moves.at(-1), expected[expected.length - 1]];
  const best = fewest
    ? `The coach finds a win in ${fewest} moves`
    : `The coach finds no win, and scores ${expected[0]}`;
  const own = last && !givenUp ? `took ${last}` : `scored ${score}`;
  const sentences = [
    "Every card was in sight, so luck played no part.",
    last && givenUp && "The game could still be won when it was ended.",
    mistakes.length === 0 && "No single move cost much.",
  ];
  return [`${best}. This game ${own}.`, sentences.filter(Boolean).join(" ")];
}

/**
 * @param {Rules} rules
 * @param {Mistake} mistake
 * @param {Position} position Before it.
 * @param {Move | undefined} played
 * @returns {Message}
 */
export function describeMistake(
  rules,
  { better, cost, reason, extra_moves: extra },
  position,
  played,
) {
  const more = better.slice(1).filter((move) => move !== DRAW).length;
  const advice =
    describeMove(rules, position, better[0]) + (more ? `, and ${plural(more, "more move")}` : "");
  const isExact = !position.stock && !rules.variant.face_down;
  const price = extra
    ? `cost about ${plural(extra, "move")}`
    : `cost ${isExact ? "" : "about "}${plural(Math.round(cost), "card")}`;
  const drawing = rules.hasWaste ? "drawing" : "dealing";
  const what =
    played === DRAW ? drawing : played ? describeMove(rules, position, played) : "this move";
  return [`${capitalised(what)} ${price}.`, `Better: ${advice}. ${reason}`];
}
