/** Requests the coach's analysis. */

import { call } from "../common/api.js";
import { _ } from "../common/language.js";
import { COACH_WARNING, withConsent } from "../fair_play/warnings.js";

/** @import {Analysis} from "../common/types.js" */

const POLL_MS = 500;
const TIMEOUT_MS = 45_000;

/**
 * Polls until a worker has analysed the game.
 * @param {string} game
 * @returns {Promise<Analysis | undefined>} Nothing if the player would rather keep a game clean.
 */
export async function fetchAnalysis(game) {
  /** @type {(keepClean: boolean) => Promise<Analysis | {done: false}>} */
  const ask = (keepClean) => call(`/api/games/${game}/analysis`, { keep_clean: keepClean });
  const deadline = performance.now() + TIMEOUT_MS;
  while (performance.now() < deadline) {
    const answer = await withConsent(ask, undefined, COACH_WARNING);
    if (!answer || answer.done) return answer;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(_("The coach is busy or still starting. Try again in a moment"));
}
