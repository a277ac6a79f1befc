// A plain blocking script, so that a page never flashes in the wrong colours.
{
  /** @param {Record<string, unknown>} settings */
  const apply = (settings) => {
    for (const name of ["theme", "felt", "fourColours", "leftHanded", "hideClock", "hideScore"]) {
      document.documentElement.dataset[name] = String(settings[name] ?? "");
    }
  };
  addEventListener("settingschange", (event) => apply(/** @type {CustomEvent} */ (event).detail));
  try {
    apply(JSON.parse(localStorage.getItem("patience-hall.settings") ?? "{}"));
  } catch {
    // Storage is blocked or damaged: the style sheet's defaults hold.
  }
}
