/** Keeps the leaderboards of a page current, by fetching the page again when results change. */

import { findAll } from "../common/dom.js";
import { Connection } from "../live/connection.js";

const TIMEOUT_MS = 15_000;
const REST_PER_WAIT = 4;

/**
 * This page as the server now has it, or undefined if it cannot be had.
 * @param {string} [mark] From a deal's socket. All who send the same one share one read.
 */
export async function fetchPage(mark = "") {
  const options = { headers: { "X-Results-Mark": mark }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(location.href, options).catch(() => undefined);
  const html = response?.ok && (await response.text().catch(() => ""));
  return html ? new DOMParser().parseFromString(html, "text/html") : undefined;
}

/**
 * @param {Document | undefined} page
 * @param {string} id The element to bring up to date.
 */
function copyFrom(page, id) {
  const [fresh, shown] = [page?.getElementById(id), document.getElementById(id)];
  if (fresh && shown && fresh.innerHTML !== shown.innerHTML)
    shown.replaceChildren(...fresh.childNodes);
}

/** @param {string[]} ids The elements to bring up to date. */
export async function refreshFromServer(...ids) {
  const page = await fetchPage();
  for (const id of ids) copyFrom(page, id);
}

/**
 * @param {string} deal
 * @param {(mark: string) => Promise<boolean>} show Resolves to whether it has shown those results.
 *   Calls do not overlap, and one that fails is made again at the socket's next heartbeat.
 * @param {string} [shown] The mark of the results that are on the page already.
 */
export function followDeal(deal, show, shown = "") {
  let latest = shown;
  let isBusy = false;
  new Connection(`/ws/deals/${deal}`, {
    async received(/** @type {{mark?: string}} */ message) {
      latest = message.mark ?? latest;
      while (!isBusy && shown !== latest) {
        /** @type {string} */
        const mark = latest;
        isBusy = true;
        const began = performance.now();
        const isShown = await show(mark);
        // The busier the server is, the less often its followers ask.
        const rest = Math.min((performance.now() - began) * REST_PER_WAIT, TIMEOUT_MS);
        await new Promise((resolve) => setTimeout(resolve, rest));
        isBusy = false;
        if (!isShown) return;
        shown = mark;
      }
    },
  });
}

/** @param {HTMLElement} board `data-live-also` names one more element that the results change. */
export function followResults({ id, dataset: { liveDeal = "", liveAlso, mark } }) {
  async function show(/** @type {string} */ latest) {
    const page = await fetchPage(latest);
    for (const each of liveAlso ? [id, liveAlso] : [id]) copyFrom(page, each);
    return Boolean(page);
  }
  followDeal(liveDeal, show, mark);
}

findAll("[data-live-deal]").forEach(followResults);
