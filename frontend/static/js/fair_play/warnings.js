/** Warns the player before a hint or an undo ends a clean run. */

import { codeOf } from "../common/api.js";
import { confirmed } from "../common/dialogs.js";
import { pageData } from "../common/dom.js";
import { LANGUAGE, LOCALE, _, pgettext } from "../common/language.js";

const COST = _(
  "Only ranked games count for the daily and skill leaderboards. " +
    "This one would be listed on its deal’s page alone, and your rating would take it as it stands now.",
);

/**
 * @param {string} title
 * @param {string} cause Why the game would become practice.
 * @param {string} yes
 */
const warningOf = (title, cause, yes) => ({
  title,
  text: `${cause} ${COST}`,
  yes,
  no: _("No, thanks"),
});

function solverWarning() {
  const { stock, face_down: faceDown } = pageData("setup").variant;
  let cause = _("With the solver’s help, this game counts as practice.");
  if (faceDown)
    cause = _("The solver sees the hidden cards, so with its help this game counts as practice.");
  else if (stock)
    cause = _("The solver sees the stock, so with its help this game counts as practice.");
  return warningOf(_("Ask the solver?"), cause, _("Ask the solver"));
}

export const COACH_WARNING = warningOf(
  _("Ask the coach?"),
  _("The coach sees only what you see, but with its help this game counts as practice."),
  _("Ask the coach"),
);

const REOPENING_WARNING = {
  title: _("Undo after a look?"),
  text: _(
    "Since this game ended, you have seen another game on this deal, an analysis or a review. " +
      "If you play on, it counts as practice, and it will leave your skill figure. " +
      "The result that you have now stays on the deal’s list.",
  ),
  yes: pgettext("in full", "Undo"),
  no: _("No, thanks"),
};

const UNDO_WARNINGS = {
  draw: warningOf(
    _("Undo a draw?"),
    _("You have seen that card, so undoing the draw makes this game practice."),
    _("Undo the draw"),
  ),
  move: warningOf(
    _("Undo this move?"),
    _("It showed you a new card, so undoing it makes this game practice."),
    _("Undo the move"),
  ),
  unsure: warningOf(
    _("Undo this move?"),
    _("After what you have seen, undoing it makes this game practice."),
    _("Undo the move"),
  ),
};

let hasAgreed = false;

/**
 * @param {"analysis" | "review"} what
 * @param {number} moment When a daily closes, and the solver opens.
 */
export function describeOpening(what, moment) {
  const at = new Date(moment * 1000);
  const when = {
    day: at.toLocaleDateString(LANGUAGE, { weekday: "long" }),
    time: at.toLocaleTimeString(LOCALE, { timeStyle: "short" }),
  };
  return what === "analysis"
    ? _("The analysis opens on %(day)s at %(time)s, when this daily has closed everywhere.", when)
    : _("The review opens on %(day)s at %(time)s, when this daily has closed everywhere.", when);
}

export const agreesToReopen = () => confirmed(REOPENING_WARNING);

/** @param {keyof typeof UNDO_WARNINGS} kind */
export const agreesToUndoReveal = (kind) => confirmed(UNDO_WARNINGS[kind]);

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
