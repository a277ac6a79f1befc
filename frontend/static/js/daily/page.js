/** The daily page: the time to the next deal, deals still to be found, and the result to copy. */

import { find, findAll, onActions } from "../common/dom.js";
import { copy } from "../common/share.js";
import { showPicture } from "../deals/picture.js";
import { fetchPage, followResults } from "../rankings/live_results.js";
import "../site.js";

const PENDING = "[data-pending]";
const PENDING_REFRESH_MS = 3000;

/** @param {number} seconds */
function countdownText(seconds) {
  const padded = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) =>
    String(part).padStart(2, "0"),
  );
  return [Math.floor(seconds / 3600), ...padded].join(":");
}

/**
 * The server says how long is left, since this device's clock may be wrong.
 * @param {HTMLElement} timer
 */
function countDown(timer) {
  const midnight = Date.now() + Number(timer.dataset.secondsLeft) * 1000;
  const tick = () => {
    const left = Math.max(0, midnight - Date.now());
    timer.textContent = countdownText(Math.ceil(left / 1000));
    if (left > 0) setTimeout(tick, left % 1000 || 1000);
    else if (navigator.onLine) location.reload();
    else addEventListener("online", tick, { once: true }); // Keep the page rather than lose it.
  };
  tick();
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

findAll("[data-seconds-left]").forEach(countDown);
if (findAll(PENDING).length) setTimeout(awaitDeals, PENDING_REFRESH_MS);

onActions({
  "copy-line": ({ dataset }) => copy(find(`#${dataset.line}`).textContent ?? "", "Result copied"),
});
