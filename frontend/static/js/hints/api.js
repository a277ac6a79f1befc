/** Requests for hints, reviews and retries. The player is warned before one ends a clean run. */

import { SOLVER_TIMEOUT_MS, call, messageOf } from "../common/api.js";
import { _ } from "../common/language.js";
import { toast } from "../common/toast.js";
import { COACH_WARNING, withConsent } from "../fair_play/warnings.js";

/** @import {CoachHint, Hint, Review} from "../common/types.js" */

const POLL_MS = 300;
const SEARCH_TIMEOUT_MS = 60_000; // For one search, queue included.

/**
 * @template {"coach" | "hint" | "verdict"} Ask
 * @param {string} game
 * @param {number} version
 * @param {Ask} ask
 * @param {AbortSignal} signal
 * @returns {Promise<(Ask extends "coach" ? CoachHint : Hint) | undefined>} Nothing if the player declines.
 */
export function fetchHint(game, version, ask, signal) {
  const request = (/** @type {boolean} */ keepClean) =>
    call(`/api/games/${game}/advice`, { version, ask, keep_clean: keepClean }, SOLVER_TIMEOUT_MS);
  return withConsent(request, signal, ask === "coach" ? COACH_WARNING : undefined);
}

/**
 * @param {string} game
 * @param {boolean} keepClean
 * @returns {Promise<Review | {done: false, searched: number, searches: number}>}
 */
const fetchReview = (game, keepClean) =>
  call(`/api/games/${game}/review`, { keep_clean: keepClean });

/**
 * Polls until the review is done, because it takes several searches.
 * @param {string} game
 * @param {(share: number) => void} onProgress From 0 to 1. It never goes back.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Review | undefined>} Nothing if the player declines or cancels.
 */
export async function reviewGame(game, onProgress, signal) {
  let [searched, share, deadline] = [-1, 0, Infinity];
  while (!signal?.aborted) {
    const answer = await withConsent((keepClean) => fetchReview(game, keepClean), signal);
    if (!answer || signal?.aborted) break;
    if (answer.done) return answer;
    if (answer.searched !== searched) {
      searched = answer.searched;
      deadline = performance.now() + SEARCH_TIMEOUT_MS;
      share = Math.max(share, searched / Math.max(1, answer.searches));
      onProgress(share);
    }
    if (performance.now() > deadline)
      throw new Error(_("The solver is busy. Try again in a moment"));
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return undefined;
}

/**
 * Opens a new game that starts at one of this game's positions.
 * @param {string} game
 * @param {number} version
 */
export async function retryFrom(game, version) {
  try {
    location.assign(`/game/${(await call(`/api/games/${game}/retry`, { version })).game}`);
  } catch (error) {
    toast(`${messageOf(error)}.`);
  }
}
