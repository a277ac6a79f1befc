/** On every page. It loads the rest of offline play only when there is something to do. */

export const GAME_PREFIX = "patience-hall.offline.game.";
const ART_LOADS_MS = 1500; // The table's own pictures come first.
const LOCK_TIMEOUT_MS = 5000;

function hasGames() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(GAME_PREFIX));
  } catch {
    return false; // Storage is blocked.
  }
}

/**
 * For a request that makes a guest of a visitor with no cookie. Two at once would make two guests,
 * and a game could go to the one whose cookie is then replaced.
 * @template T
 * @param {LockMode} mode A table's start is "shared": it waits only for an upload, and never fails.
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function asOneGuest(mode, request) {
  if (!globalThis.navigator?.locks || (mode === "shared" && !hasGames())) return request();
  const options = { mode, signal: AbortSignal.timeout(LOCK_TIMEOUT_MS) };
  let isMade = false;
  try {
    return await navigator.locks.request("patience-hall.guest", options, () => {
      isMade = true;
      return request();
    });
  } catch (error) {
    if (isMade || mode === "exclusive") throw error;
    return request();
  }
}

/** @param {string} [variant] The game on the table. */
export function prepareForOffline(variant) {
  if (!("serviceWorker" in navigator)) return;
  // Without it, the site only plays online.
  const prepare = () => import("./prepare.js").then((it) => it.prepare(variant)).catch(() => {});
  setTimeout(prepare, ART_LOADS_MS);
}

const upload = () => import("./outbox.js").then((it) => it.openOutbox()).catch(() => {});

function start() {
  addEventListener("appinstalled", () => prepareForOffline());
  addEventListener("storage", ({ key }) => key?.startsWith(GAME_PREFIX) && upload());
  if (hasGames()) void upload();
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
