/** Waits for the solver's review of a game, which takes several searches. */

import { askForReview } from "../net/api.js";
import { withConsent } from "./consent.js";

/** @import {Review} from "../types.js" */

const POLL_MS = 300;
const PATIENCE_MS = 60_000; // For one search, queue included.

/**
 * @param {string} game
 * @param {(share: number) => void} onProgress From 0 to 1. It never goes back.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Review | undefined>} Nothing if the player declines or withdraws.
 */
export async function reviewGame(game, onProgress, signal) {
  let [searched, share, deadline] = [-1, 0, Infinity];
  while (!signal?.aborted) {
    const answer = await withConsent((keepClean) => askForReview(game, keepClean), signal);
    if (!answer || signal?.aborted) break;
    if (answer.done) return answer;
    if (answer.searched !== searched) {
      searched = answer.searched;
      deadline = performance.now() + PATIENCE_MS;
      share = Math.max(share, searched / Math.max(1, answer.searches));
      onProgress(share);
    }
    if (performance.now() > deadline) throw new Error("The solver is busy. Try again in a moment");
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return undefined;
}
