/** Pausing hides the cards, and has the server stop the clock wherever it allows that. */

import { showDialog } from "../common/dialogs.js";
import { find, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import { toast } from "../common/toast.js";

/** @import {GameTable} from "../play/table.js" */

const DAILY = _(
  "Time breaks ties on the daily’s leaderboard, so the clock stops only two minutes after your last move.",
);

/**
 * @param {GameTable} table
 * @returns {() => void} Pauses the game.
 */
export function setUpPause(table) {
  const { session, queue } = table;
  if (session.state.race) return () => toast(_("A race cannot be paused."));
  const dialog = /** @type {HTMLDialogElement} */ (find("#paused"));
  const hasStarted = () => session.forecast.moves > 0 || session.forecast.undone.length > 0;
  const isTimed = () => session.state.day !== null && session.state.clean;
  let wasPaused = false;

  function describeClock() {
    if (!hasStarted()) return _("The clock starts with your first move.");
    if (session.state.paused) return _("The clock has stopped.");
    return isTimed() ? DAILY : _("Stopping the clock…");
  }

  /** Follows the game, because it may be paused or resumed in another tab or before a reload. */
  function update() {
    const isPaused = session.isPaused && queue.isPlaying;
    setText("#paused-clock", describeClock());
    if (isPaused && !wasPaused && !dialog.open) showDialog("paused");
    if (!isPaused && wasPaused) dialog.close();
    wasPaused = isPaused;
  }

  table.addEventListener("changed", update);
  update();
  dialog.addEventListener("close", () => {
    if (!dialog.open && session.isPaused && queue.isPlaying) session.play("resume");
  });

  return () =>
    queue.runInOrder(() => {
      if (!queue.isPlaying) return;
      table.input.cancel();
      table.clearNotices();
      showDialog("paused");
      if (hasStarted() && !isTimed() && !session.isPaused) session.play("pause");
    });
}
