/** Tells the player when moves were not kept, or when the game can no longer be played here. */

import { call } from "../common/api.js";
import { openDialog, showDialog } from "../common/dialogs.js";
import { setText } from "../common/dom.js";
import { _, ngettext } from "../common/language.js";
import { toast } from "../common/toast.js";
import { hasClosed } from "../engine/contest.js";

/** @import {Command, Race, Refusal, State} from "../common/types.js" */

const RACE_TIMEOUT_MS = 3000;
const DIALOGS = { forbidden: "logged-out", not_found: "deleted" };

const countMoves = (/** @type {Command[]} */ commands) =>
  commands.filter((command) => !["resign", "pause", "resume"].includes(command.do)).length;
const notKept = (/** @type {number} */ count) =>
  ngettext("%(count)s move was not kept", "%(count)s moves were not kept", count);

/**
 * Resolves once the player has read it.
 * @param {Refusal} refusal
 * @param {Command[]} lost
 * @param {State} state
 * @param {number} now The server's time.
 */
export async function reportLostMoves({ code, message }, lost, state, now) {
  const count = countMoves(lost);
  if (count === 0 && state.status !== "playing") return; // It has ended, as the player asked.
  if (count === 0 && lost.every((command) => command.do !== "resign")) return toast(`${message}.`);
  const title = count ? notKept(count) : _("The game was not ended");
  const reason = await outsideCause(code, state, now);
  if (!reason) return toast(`${title}. ${message}.`);
  // The table has changed under the player's hands, so this must not be missed.
  setText("#not-kept-title", title);
  setText("#not-kept-reason", reason);
  const dialog = showDialog("not-kept");
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/**
 * What changed the game, unless this tab did.
 * @param {string} code
 * @param {State} state
 * @param {number} now
 */
async function outsideCause(code, { race, tournament, status }, now) {
  if (code !== "stale" && code !== "finished") return undefined;
  if (tournament && hasClosed(tournament, now)) return _("The tournament had already closed.");
  // The end of a race resigns its games, which looks the same as a resignation in another tab.
  if (race && (status === "resigned" || code === "finished")) {
    /** @type {Race | undefined} */
    const found = await call(`/api/races/${race}`, undefined, RACE_TIMEOUT_MS).catch(() => {});
    if (!found) return _("Your race had already ended.");
    if (found.status === "finished") return _("The race had already ended.");
  }
  if (code === "finished") return undefined;
  return status === "playing"
    ? _(
        "This game was played on in another tab or on another device. The table now shows that play.",
      )
    : _("This game had already ended in another tab or on another device.");
}

/**
 * @param {keyof typeof DIALOGS} cause
 * @param {Command[]} unanswered
 */
export function showLockedOut(cause, unanswered) {
  const count = countMoves(unanswered);
  const words =
    cause === "forbidden"
      ? ngettext(
          "This browser will then send the %(count)s move that it could not save.",
          "This browser will then send the %(count)s moves that it could not save.",
          count,
        )
      : `${notKept(count)}.`;
  setText("[data-unanswered]", count ? words : "");
  if (openDialog()?.id !== DIALOGS[cause]) showDialog(DIALOGS[cause]);
}

export const isLockedOutShown = () => Object.values(DIALOGS).includes(openDialog()?.id ?? "");
