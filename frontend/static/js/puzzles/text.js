/** What the bar under a puzzle says. */

/** @import {PuzzleState} from "./api.js" */

/**
 * @typedef {object} Situation
 * @property {PuzzleState} state
 * @property {"playing" | "winning" | "lost"} table
 * @property {boolean} isNews The first attempt was settled on this page, with no retry since.
 * @property {string} rules The game's, in brief.
 * @property {boolean} hasUnfinished A first move here would fail another puzzle.
 * @property {{reason: string, move: number, of: number}} [solution] Set while it is shown.
 */

/**
 * @param {Situation} situation
 * @returns {{tone: string, heading: string, text: string}}
 */
export function describePuzzle({ state, table, isNews, rules, hasUnfinished, solution }) {
  const say = (/** @type {string} */ heading, /** @type {string} */ text, tone = "") => ({
    tone,
    heading,
    text,
  });
  if (solution) {
    const { reason, move, of } = solution;
    return say(move < of ? `Move ${move + 1} of ${of}.` : "The rest is routine.", reason);
  }
  if (state.attempt === "open") {
    return hasUnfinished
      ? say("You have an unfinished puzzle.", "A move here counts that one as failed.")
      : say("Find the win.", `The obvious move loses. ${rules}`);
  }
  if (isNews) {
    const change = state.rating_change ?? 0;
    const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
    const rating = `Your rating is now ${state.player.rating} (${signed}).`;
    if (state.attempt === "solved") return say("Solved!", `${rating}${share(state)}`, "solved");
    return table === "lost"
      ? say("Stuck.", `No card can reach a foundation. ${rating}`, "failed")
      : say("Not solved.", `${rating} You can go on as practice.`, "failed");
  }
  if (table === "winning") return say("That wins.", "Practice is not rated.", "solved");
  if (table === "lost") return say("Stuck.", "No card can reach a foundation.", "failed");
  return say("Practice.", `You ${state.attempt} this one at your first attempt.`);
}

/** @param {PuzzleState} state */
const share = ({ solved, attempts }) =>
  attempts > 1 ? ` ${solved} of ${attempts} players solved it.` : "";
