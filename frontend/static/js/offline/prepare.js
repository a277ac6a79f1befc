/** Makes this browser ready to play offline: the service worker first, and then the deals. */

import { LANGUAGE } from "../common/language.js";
import { restock } from "./deals.js";
import { write } from "./storage.js";

const TRIAL = "patience-hall.offline.trial";

/** @param {string} [variant] The game on the table. */
export async function prepare(variant) {
  if (!write(TRIAL, true)) return; // With nowhere to keep a move, no game is offered.
  write(TRIAL, undefined);
  // Another language is another script, which the browser installs as it would a new release.
  const { active } = await navigator.serviceWorker.register(
    `/service-worker.js?language=${LANGUAGE}`,
  );
  // A page that only changed the language must not make a guest of someone who has logged out.
  if (variant || !active) await restock(variant);
}
