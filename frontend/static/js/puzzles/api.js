/** The puzzles' endpoints. */

import { call, messageOf } from "../common/api.js";
import { toast } from "../common/toast.js";

/** @import {Card, Move, Pile, Status} from "../common/types.js" */

/**
 * @typedef {object} PuzzleState
 * @property {string} puzzle
 * @property {number} rating
 * @property {number} attempts
 * @property {number} solved
 * @property {Move[]} line
 * @property {Status} status
 * @property {number} score
 * @property {number} stock
 * @property {Record<Pile, Card[]>} piles
 * @property {Move[]} legal
 * @property {Move[]} harmless
 * @property {Move[]} finish The rest of the win, if it is routine.
 * @property {"open" | "solved" | "failed"} attempt The player's first.
 * @property {number | null} rating_change
 * @property {{rating: number, provisional: boolean}} player
 */

/** @typedef {{moves: Move[], routine_after: number, obvious: Move[], reason: string}} Solution */

/**
 * @param {string} code
 * @param {Move[]} moves All of them, from the puzzle's start.
 * @returns {Promise<PuzzleState>}
 */
export const sendMoves = (code, moves) => call(`/api/puzzles/${code}/moves`, { moves });

/**
 * @param {string} code
 * @returns {Promise<PuzzleState>}
 */
export const giveUp = (code) => call(`/api/puzzles/${code}/give-up`, {});

/**
 * @param {string} code
 * @returns {Promise<Solution>}
 */
export const fetchSolution = (code) => call(`/api/puzzles/${code}/solution`);

export async function goToNextPuzzle() {
  try {
    /** @type {PuzzleState} */
    const { puzzle } = await call("/api/puzzles/next", {});
    location.assign(`/puzzles/${puzzle}`);
  } catch (error) {
    toast(`${messageOf(error)}.`);
  }
}
