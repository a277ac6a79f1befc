/** A kept page knows no account. It leaves changed settings for the next page that does. */

// As in common/settings_sync.js, which makes the entry once somebody has logged in.
const UNSAVED_KEY = "patience-hall.unsaved-settings";

addEventListener("settingschosen", (event) => {
  try {
    const unsaved = JSON.parse(localStorage.getItem(UNSAVED_KEY) ?? "");
    const { detail } = /** @type {CustomEvent} */ (event);
    localStorage.setItem(UNSAVED_KEY, JSON.stringify({ ...unsaved, ...detail }));
  } catch {
    // No account has been used here, or storage is blocked.
  }
});
