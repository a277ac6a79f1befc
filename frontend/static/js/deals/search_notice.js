/** What the table shows while the server is still looking for a winnable deal. */

import { call } from "../common/api.js";
import { find, setText } from "../common/dom.js";
import { _, ngettext } from "../common/language.js";

const POLL_MS = 600; // A deal from the pool comes sooner, and nothing is shown.

/**
 * @param {string} variant
 * @returns {Promise<{ready: number, tried: number}>}
 */
const fetchPool = (variant) => call(`/api/pool/${variant}`);

/**
 * @template T
 * @param {string} variant
 * @param {Promise<T>} dealt
 */
export async function showSearchUntil(variant, dealt) {
  const notice = find("#dealing");
  let isWaiting = true;
  async function poll() {
    notice.hidden = false;
    // The request for the game reports any trouble.
    const pool = await fetchPool(variant).catch(() => undefined);
    if (!isWaiting) return;
    if (pool) setText("#dealing-progress", describe(pool));
    timer = setTimeout(poll, POLL_MS);
  }
  let timer = setTimeout(poll, POLL_MS);
  try {
    return await dealt;
  } finally {
    isWaiting = false;
    clearTimeout(timer);
    notice.hidden = true;
  }
}

/** @param {{ready: number, tried: number}} pool */
function describe({ ready, tried }) {
  if (ready) return _("Found one. Dealing…");
  if (!tried) return _("The search is starting.");
  return ngettext("%(count)s deal tried so far.", "%(count)s deals tried so far.", tried);
}
