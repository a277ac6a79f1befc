/** On every page. It loads the rest of offline play only when there is something to do. */

export const GAME_PREFIX = "patience-hall.offline.game.";
const ART_LOADS_MS = 1500; // The table's own pictures come first.

/** A page that the service worker keeps may be older than the reader's choice of language. */
const isKeptPage = Boolean(globalThis.document?.querySelector("meta[name=kept-offline]"));

/** @param {string} [variant] The game on the table. */
export function prepareForOffline(variant) {
  if (!("serviceWorker" in navigator) || isKeptPage) return;
  // Without it, the site only plays online.
  const prepare = () => import("./prepare.js").then((it) => it.prepare(variant)).catch(() => {});
  setTimeout(prepare, ART_LOADS_MS);
}

const upload = () => import("./outbox.js").then((it) => it.openOutbox()).catch(() => {});

function start() {
  addEventListener("appinstalled", () => prepareForOffline());
  addEventListener("storage", ({ key }) => key?.startsWith(GAME_PREFIX) && upload());
  if (Object.keys(localStorage).some((key) => key.startsWith(GAME_PREFIX))) void upload();
  const worker = navigator.serviceWorker?.controller;
  const isDue = worker
    ? !worker.scriptURL.endsWith(`=${document.documentElement.lang}`)
    : matchMedia("(display-mode: standalone)").matches;
  if (isDue) prepareForOffline();
}

try {
  start();
} catch {
  // Storage is blocked, so nothing can be kept.
}
