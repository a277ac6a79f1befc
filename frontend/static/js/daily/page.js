/** The daily page: the time to the next deal, deals still to be found, and the result to copy. */

import { Countdown } from "../common/countdown.js";
import { find, findAll, onActions } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _ } from "../common/language.js";
import { copy } from "../common/share.js";
import { showPicture } from "../deals/picture.js";
import { fetchPage, followResults } from "../rankings/live_results.js";
import "../site.js";
import { nextMidnight } from "./own_day.js";
import "./right_day.js";

const PENDING = "[data-pending]";
const PENDING_REFRESH_MS = 3000;

/** @param {HTMLElement} timer */
function countDown(timer) {
  const countdown = new Countdown((seconds) => {
    timer.textContent = formatClock(seconds, true);
    if (seconds === 0) reloadWhenOnline();
  });
  const now = Number(find("[data-today]").dataset.now);
  countdown.to(nextMidnight(now), now);
}

/** A reload while offline would replace the page with the browser's error. */
function reloadWhenOnline() {
  if (navigator.onLine) location.reload();
  else addEventListener("online", reloadWhenOnline, { once: true });
}

/** Swaps in each deal's panel as it comes. A reload could cancel a link that was just followed. */
async function awaitDeals() {
  const page = await fetchPage();
  for (const waiting of findAll(PENDING)) {
    const found = page?.getElementById(waiting.dataset.pending ?? "")?.closest("section");
    if (!found || found.matches(PENDING)) continue;
    waiting.replaceWith(found);
    showPicture(find(".picture", found));
    followResults(find("[data-live-deal]", found));
  }
  if (findAll(PENDING).length) setTimeout(awaitDeals, PENDING_REFRESH_MS);
}

findAll("[role=timer]").forEach(countDown);
if (findAll(PENDING).length) setTimeout(awaitDeals, PENDING_REFRESH_MS);

onActions({
  "copy-line": ({ dataset }) =>
    copy(find(`#${dataset.line}`).textContent ?? "", _("Result copied")),
});
