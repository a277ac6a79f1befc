/** Requests for the coach's analysis, and for trying again from one of a game's moves. */

import { call, messageOf } from "../common/api.js";
import { toast } from "../common/toast.js";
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
  throw new Error("The coach is busy or still starting. Try again in a moment");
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
