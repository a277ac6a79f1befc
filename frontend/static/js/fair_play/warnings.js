/** Warns the player before a hint or an undo ends a clean run. */

import { codeOf } from "../common/api.js";
import { confirmed } from "../common/dialogs.js";
import { pageData } from "../common/dom.js";

const COST =
  "Only ranked games count for the daily and skill leaderboards. " +
  "This one would be listed on its deal’s page alone, and your rating would take it as it stands now.";

function solverWarning() {
  const { stock, face_down: faceDown } = pageData("setup").variant;
  const secrets = faceDown ? "the hidden cards" : stock && "the stock";
  const help = secrets ? `The solver sees ${secrets}, so with its help` : "With the solver’s help,";
  return {
    title: "Ask the solver?",
    text: `${help} this game counts as practice. ${COST}`,
    yes: "Ask the solver",
    no: "No, thanks",
  };
}

export const COACH_WARNING = {
  title: "Ask the coach?",
  text: `The coach sees only what you see, but with its help this game counts as practice. ${COST}`,
  yes: "Ask the coach",
  no: "No, thanks",
};

const REOPENING_WARNING = {
  title: "Undo after a look?",
  text:
    "Since this game ended, you have seen another game on this deal, an analysis or a review. " +
    "If you play on, it counts as practice, and it will leave your skill figure. " +
    "The result that you have now stays on the deal’s list.",
  yes: "Undo",
  no: "No, thanks",
};

const UNDO_WARNINGS = {
  draw: ["Undo a draw?", "You have seen that card, so undoing the draw", "Undo the draw"],
  move: ["Undo this move?", "It showed you a new card, so undoing it", "Undo the move"],
  unsure: ["Undo this move?", "After what you have seen, undoing it", "Undo the move"],
};

let hasAgreed = false;

/** @param {number} moment When a daily closes, and the solver opens. */
export function describeOpening(moment) {
  const at = new Date(moment * 1000);
  const day = at.toLocaleDateString("en", { weekday: "long" });
  const time = at.toLocaleTimeString(undefined, { timeStyle: "short" });
  return `opens on ${day} at ${time}, when this daily has closed everywhere.`;
}

export const agreesToReopen = () => confirmed(REOPENING_WARNING);

/** @param {keyof typeof UNDO_WARNINGS} kind */
export function agreesToUndoReveal(kind) {
  const [title, cause, yes] = UNDO_WARNINGS[kind];
  const text = `${cause} makes this game practice. ${COST}`;
  return confirmed({ title, text, yes, no: "No, thanks" });
}

export async function agreesToHelp(warning = solverWarning()) {
  hasAgreed ||= await confirmed(warning);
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
export async function withConsent(ask, signal, warning = solverWarning()) {
  try {
    return await ask(!hasAgreed);
  } catch (error) {
    if (codeOf(error) !== "clean") throw error;
    return !signal?.aborted && (await agreesToHelp(warning)) ? ask(false) : undefined;
  }
}
