/** Warns the player before a hint or an undo ends a clean run. */

import { codeOf } from "../common/api.js";
import { confirmed } from "../common/dialogs.js";

const COST =
  "Only clean games count for the daily and skill leaderboards. " +
  "This one would be listed on its deal’s page alone.";

const WARNING = {
  title: "Ask the solver?",
  text: `The solver sees the stock, so with its help your game will no longer be clean. ${COST}`,
  yes: "Ask the solver",
  no: "Keep it clean",
};

const REOPENING_WARNING = {
  title: "Undo after a review?",
  text: `You have seen the solver’s review, so this game will no longer be clean. ${COST}`,
  yes: "Undo",
  no: "Keep it clean",
};

const UNDO_DRAW_WARNING = {
  title: "Undo a draw?",
  text: `You have seen that card, so this game will no longer be clean. ${COST}`,
  yes: "Undo the draw",
  no: "Keep it clean",
};

const REVIEWED_KEY = "patience-hall.reviewed";

let hasAgreed = false;

/** @param {string} game Kept in sessionStorage, because the table is a different page. */
export function noteReviewed(game) {
  try {
    sessionStorage.setItem(`${REVIEWED_KEY}.${game}`, "yes");
  } catch {
    // Storage is blocked: only the warning is lost.
  }
}

/** @param {string} game */
export function wasReviewed(game) {
  try {
    return sessionStorage.getItem(`${REVIEWED_KEY}.${game}`) !== null;
  } catch {
    return false;
  }
}

export const agreesToReopen = () => confirmed(REOPENING_WARNING);
export const agreesToUndoDraw = () => confirmed(UNDO_DRAW_WARNING);

export async function agreesToHelp() {
  hasAgreed ||= await confirmed(WARNING);
  return hasAgreed;
}

/**
 * Only the server knows whether a request would end a clean run. So the first try sets
 * `keepClean`, and if that is refused with the code "clean", the player is asked.
 * @template T
 * @param {(keepClean: boolean) => Promise<T>} ask
 * @param {AbortSignal} [signal] No warning is shown once this has been aborted.
 * @returns {Promise<T | undefined>} Nothing if the player would rather stay clean.
 */
export async function withConsent(ask, signal) {
  try {
    return await ask(!hasAgreed);
  } catch (error) {
    if (codeOf(error) !== "clean") throw error;
    return !signal?.aborted && (await agreesToHelp()) ? ask(false) : undefined;
  }
}
