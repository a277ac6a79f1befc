/** Words for what a game did for its player's rating. */

import { plural } from "../common/format.js";

/**
 * @typedef {object} GameRating
 * @property {true} done
 * @property {number} par
 * @property {number[]} levels Each level's mean score on the deal.
 * @property {{score: number, points: number} | null} performance
 * @property {{points: number, games: number, provisional: boolean} | null} rating
 */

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
