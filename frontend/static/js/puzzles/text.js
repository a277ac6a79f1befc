/** What the bar under a puzzle says. */

import { _, ngettext } from "../common/language.js";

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
    const step = _("Move %(number)s of %(moves)s.", { number: move + 1, moves: of });
    return say(move < of ? step : _("The rest is routine."), reason);
  }
  if (state.attempt === "open") {
    return hasUnfinished
      ? say(_("You have an unfinished puzzle."), _("A move here counts that one as failed."))
      : say(_("Find the win."), [_("The obvious move loses."), rules].join(" "));
  }
  const [stuck, why] = [_("Stuck."), _("No card can reach a foundation.")];
  if (isNews) {
    const change = state.rating_change ?? 0;
    const rating = _("Your rating is now %(rating)s (%(change)s).", {
      rating: state.player.rating,
      change: `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
    });
    if (state.attempt === "solved") {
      return say(_("Solved!"), state.attempts > 1 ? `${rating} ${share(state)}` : rating, "solved");
    }
    return table === "lost"
      ? say(stuck, `${why} ${rating}`, "failed")
      : say(_("Not solved."), [rating, _("You can go on as practice.")].join(" "), "failed");
  }
  if (table === "winning") return say(_("That wins."), _("Practice is not rated."), "solved");
  if (table === "lost") return say(stuck, why, "failed");
  const first =
    state.attempt === "solved"
      ? _("You solved this one at your first attempt.")
      : _("You failed this one at your first attempt.");
  return say(_("Practice."), first);
}

/** @param {PuzzleState} state */
const share = ({ solved, attempts }) =>
  ngettext(
    "%(count)s of %(players)s players solved it.",
    "%(count)s of %(players)s players solved it.",
    solved,
    { players: attempts },
  );
