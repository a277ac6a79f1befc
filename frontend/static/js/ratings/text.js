/** Words for what a game achieved: against par, against the player's best, and for their rating. */

import { plural } from "../common/format.js";

/** @import {State} from "../common/types.js" */

/**
 * @typedef {object} GameRating
 * @property {true} done
 * @property {number} par
 * @property {number[]} levels Each level's mean score on the deal.
 * @property {{score: number, points: number} | null} performance
 * @property {{points: number, games: number, provisional: boolean} | null} rating
 * @property {number | null} change What this game did to the rating.
 * @property {number | null} previous_best
 * @property {boolean} personal_best
 */

/** @typedef {{figure: string, note: string, isGood: boolean}} Feat */

const NEAR_PAR = 5;

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/**
 * The best that can truly be said of a game.
 * @param {Pick<State, "status" | "score">} state
 * @param {number} cards In the whole game.
 * @param {GameRating} [rated] Once it is known.
 */
export function headline({ status, score }, cards, rated) {
  if (status === "won") return "You won!";
  if (rated?.personal_best) return "A personal best!";
  if (rated && score > rated.par) return "You beat par!";
  if (rated && score > 0 && score === rated.par) return "You matched par";
  if (score >= cards * 0.85) return "So close!";
  if (rated && score > 0 && score >= rated.par - NEAR_PAR) return "Close to par";
  const level = (rated?.levels.findLastIndex((theirs) => score > theirs) ?? -1) + 1;
  if (level) return `Ahead of computer level ${level}`;
  return score > cards / 2 ? "More than halfway" : "Game finished";
}

/**
 * @param {GameRating} rated
 * @param {number} score
 * @returns {Feat}
 */
export function parFeat({ par }, score) {
  const gap = Math.abs(score - par);
  const note = gap === 0 ? "Matched" : score > par ? `Beaten by ${gap}` : `${gap} short`;
  return { figure: String(par), note, isGood: score >= par };
}

/**
 * @param {GameRating} rated
 * @param {Pick<State, "score" | "moves" | "clean">} state
 * @returns {Feat}
 */
export function bestFeat(
  { previous_best: before, personal_best: isBest },
  { score, moves, clean },
) {
  if (isBest) return { figure: String(score), note: `Up from ${before}`, isGood: true };
  const counts = clean && moves > 0;
  if (before === null)
    return {
      figure: counts ? String(score) : "–",
      note: counts ? "First score" : "",
      isGood: false,
    };
  const isMatched = counts && score === before;
  return { figure: String(before), note: isMatched ? "Matched" : "To beat", isGood: false };
}

/**
 * @param {GameRating} rated
 * @returns {Feat}
 */
export function ratingFeat({ rating, change, performance }) {
  if (!rating) return { figure: "–", note: "Not rated", isGood: false };
  const figure = `${rating.points}${rating.provisional ? "?" : ""}`;
  if (change) return { figure, note: signed(change), isGood: change > 0 };
  const isFirst = performance !== null && rating.games === 1;
  return { figure, note: isFirst ? "First rating" : "No change", isGood: false };
}

/**
 * @param {GameRating} rated
 * @param {{number: string | null, score: number, moves: number}} state
 */
export function describeRating({ performance, rating }, { number, score, moves }) {
  if (!moves) return "";
  if (number) return "A numbered deal is practice, so it does not change your rating.";
  if (!performance) return "Only a first try without help changes your rating.";
  const game =
    performance.score >= score
      ? `This game is worth ${performance.points}.`
      : `This game counts with the ${plural(performance.score, "card")} scored before help, and is worth ${performance.points}.`;
  if (!rating) return game;
  return `${game} Your rating is ${rating.points}${rating.provisional ? " (provisional)" : ""}.`;
}

/**
 * The levels and the player, by score. The player comes after a level that they tied with.
 * @param {number[]} levels
 * @param {number} score
 */
export const lineUp = (levels, score) =>
  [
    ...levels.map((each, index) => ({ name: `Level ${index + 1}`, score: each, isMine: false })),
    { name: "You", score, isMine: true },
  ].sort((one, other) => one.score - other.score);
