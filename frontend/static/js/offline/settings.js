/** A kept page knows no account. It leaves changed settings for the next page that does. */

import { UNSAVED_KEY } from "../common/settings_sync.js";

addEventListener("settingschosen", (event) => {
  try {
    const unsaved = JSON.parse(localStorage.getItem(UNSAVED_KEY) ?? "");
    const { detail } = /** @type {CustomEvent} */ (event);
    localStorage.setItem(UNSAVED_KEY, JSON.stringify({ ...unsaved, ...detail }));
  } catch {
    // There is no entry until somebody has logged in here, or storage is blocked.
  }
});
