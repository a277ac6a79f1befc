// A plain blocking script, so that a page never flashes in the wrong colours.
{
  /** @param {Record<string, unknown>} settings */
  const apply = (settings) => {
    for (const name of ["theme", "felt", "fourColours", "leftHanded", "hideClock", "hideScore"]) {
      document.documentElement.dataset[name] = String(settings[name] ?? "");
    }
  };
  addEventListener("settingschange", (event) => apply(/** @type {CustomEvent} */ (event).detail));
  /** @param {string} key */
  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "{}");
    } catch {
      return {}; // Storage is blocked or damaged.
    }
  };
  const account = document.getElementById("account-settings")?.textContent;
  apply({
    ...stored("patience-hall.settings"),
    ...(account && { ...JSON.parse(account), ...stored("patience-hall.unsaved-settings") }),
  });
}
