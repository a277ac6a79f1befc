/** Words for what a game achieved: against par, against the player's best, and for their rating. */

import { _, ngettext } from "../common/language.js";

/** @import {State} from "../common/types.js" */

/**
 * @typedef {object} GameRating
 * @property {true} done
 * @property {number} par
 * @property {number[]} levels Each level's mean score on the deal.
 * @property {number | null} par_moves Only in a game that ranks by moves.
 * @property {(number | null)[]} level_moves Each level's mean length of a win, in such a game.
 * @property {{score: number, points: number} | null} performance
 * @property {{points: number, games: number, provisional: boolean} | null} rating
 * @property {number | null} change What this game did to the rating.
 * @property {number | null} previous_best
 * @property {number | null} previous_fewest_moves
 * @property {boolean} personal_best
 */

/** @typedef {{figure: string, note: string, isGood: boolean}} Feat */

const NEAR_PAR = 5;

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/**
 * A win of a game that ranks by moves is measured in moves. Anything else is measured in cards.
 * @param {GameRating} rated
 * @param {Pick<State, "status">} state
 */
export const isByMoves = (rated, { status }) => status === "won" && Boolean(rated.par_moves);

/**
 * The best that can truly be said of a game.
 * @param {Pick<State, "status" | "score" | "moves">} state
 * @param {number} cards In the whole game.
 * @param {GameRating} [rated] Once it is known.
 */
export function headline({ status, score, moves }, cards, rated) {
  if (status === "won" && rated?.par_moves) {
    if (rated.personal_best && rated.previous_fewest_moves) return _("Your shortest win yet!");
    if (moves < rated.par_moves) return _("You won, and beat par!");
  }
  if (status === "won") return _("You won!");
  if (rated?.personal_best) return _("A personal best!");
  if (rated && score > rated.par) return _("You beat par!");
  if (rated && score > 0 && score === rated.par) return _("You matched par");
  if (score >= cards * 0.85) return _("So close!");
  if (rated && score > 0 && score >= rated.par - NEAR_PAR) return _("Close to par");
  const level = (rated?.levels.findLastIndex((theirs) => score > theirs) ?? -1) + 1;
  if (level) return _("Ahead of computer level %(level)s", { level });
  return score > cards / 2 ? _("More than halfway") : _("Game finished");
}

/**
 * @param {GameRating} rated
 * @param {number} score
 * @returns {Feat}
 */
export function parFeat({ par }, score) {
  const gap = Math.abs(score - par);
  const note =
    score > par
      ? _("Beaten by %(gap)s", { gap })
      : ngettext("%(count)s short", "%(count)s short", gap);
  return { figure: String(par), note: gap ? note : _("Matched"), isGood: score >= par };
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
  if (isBest)
    return {
      figure: String(score),
      note: _("Up from %(before)s", { before: String(before) }),
      isGood: true,
    };
  const counts = clean && moves > 0;
  if (before === null)
    return {
      figure: counts ? String(score) : "–",
      note: counts ? _("First score") : "",
      isGood: false,
    };
  const isMatched = counts && score === before;
  return { figure: String(before), note: isMatched ? _("Matched") : _("To beat"), isGood: false };
}

/**
 * Par and the player's best, for a win that `isByMoves`.
 * @param {GameRating} rated
 * @param {Pick<State, "moves" | "clean">} state
 * @returns {Feat[]}
 */
export function featsByMoves({ par_moves: par, previous_fewest_moves: before }, { moves, clean }) {
  const over = moves - (par ?? moves);
  const note =
    over > 0
      ? ngettext("%(count)s move over", "%(count)s moves over", over)
      : ngettext("%(count)s move under", "%(count)s moves under", -over);
  const best = {
    figure: String(before ?? "–"),
    note: before ? _("Moves to beat") : "",
    isGood: false,
  };
  if (clean && moves <= (before ?? moves)) {
    best.figure = String(moves);
    best.isGood = moves < (before ?? moves);
    if (!before) best.note = _("First win");
    else best.note = best.isGood ? _("Down from %(before)s", { before }) : _("Matched");
  }
  return [{ figure: String(par), note: over ? note : _("Matched"), isGood: over <= 0 }, best];
}

/**
 * @param {GameRating} rated
 * @returns {Feat}
 */
export function ratingFeat({ rating, change, performance }) {
  if (!rating) return { figure: "–", note: _("Not rated"), isGood: false };
  const figure = `${rating.points}${rating.provisional ? "?" : ""}`;
  if (change) return { figure, note: signed(change), isGood: change > 0 };
  const isFirst = performance !== null && rating.games === 1;
  return { figure, note: isFirst ? _("First rating") : _("No change"), isGood: false };
}

/**
 * @param {GameRating} rated
 * @param {{number: string | null, score: number, moves: number}} state
 */
export function describeRating({ performance, rating }, { number, score, moves }) {
  if (!moves) return "";
  if (number) return _("A numbered deal is practice, so it does not change your rating.");
  if (!performance) return _("Only a first try without help changes your rating.");
  const game =
    performance.score >= score
      ? _("This game is worth %(points)s.", { points: performance.points })
      : ngettext(
          "This game counts with the %(count)s card scored before help, and is worth %(points)s.",
          "This game counts with the %(count)s cards scored before help, and is worth %(points)s.",
          performance.score,
          { points: performance.points },
        );
  if (!rating) return game;
  const { points, provisional } = rating;
  const now = provisional
    ? _("Your rating is %(points)s (provisional).", { points })
    : _("Your rating is %(points)s.", { points });
  return `${game} ${now}`;
}

/**
 * The levels and the player, by score. The player comes after a level that they tied with.
 * @param {number[]} levels
 * @param {number} score
 */
export const lineUp = (levels, score) =>
  [
    ...levels.map((each, index) => ({
      name: _("Level %(level)s", { level: index + 1 }),
      score: each,
      isMine: false,
    })),
    { name: _("You"), score, isMine: true },
  ].sort((one, other) => one.score - other.score);

/**
 * The same by the moves of a win, with the fewest last. A level that never won is left out.
 * @param {(number | null)[]} levels
 * @param {number} moves
 */
export const lineUpByMoves = (levels, moves) =>
  lineUp(
    levels.map((each) => -(each ?? 0)),
    -moves,
  )
    .filter(({ score }) => score)
    .map((each) => ({ ...each, score: -each.score }));
