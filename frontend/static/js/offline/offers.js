/** The way to an offline game from one that has lost its connection, and the way back. */

const KEY = "patience-hall.offline.left";

/** Only the service worker can open a page without the server. */
export function canPlayOffline() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // Storage is blocked.
  }
}

/**
 * The game that this tab has left waiting.
 * @param {string} [code] Sets it. An empty one forgets it.
 */
export function leftGame(code) {
  try {
    if (code !== undefined) sessionStorage.setItem(KEY, code);
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}
