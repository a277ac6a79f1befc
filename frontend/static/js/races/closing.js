/** Warns a player at the table when their tournament is about to close. */

import { Countdown } from "../common/countdown.js";
import { announce, find, setText } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _ } from "../common/language.js";

const WARNING_SECONDS = 15 * 60;
const URGENT_SECONDS = 60;

/**
 * @param {number} closesAt
 * @param {number} now The server's time.
 * @param {() => boolean} isPlaying
 */
export function warnOfClose(closesAt, now, isPlaying) {
  const bar = find("#closing");
  new Countdown((seconds) => {
    const wasHidden = bar.hidden;
    bar.hidden = seconds > WARNING_SECONDS || !isPlaying();
    if (bar.hidden) return;
    const time = formatClock(seconds);
    setText(
      "#closing strong",
      seconds ? _("The tournament closes in %(time)s.", { time }) : _("Time is up."),
    );
    bar.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    if (wasHidden || seconds === URGENT_SECONDS) announce(bar.textContent ?? "");
  }).to(closesAt, now);
}
