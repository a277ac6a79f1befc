/** The player's settings, kept in this browser and shared by its tabs. */

const KEY = "patience-hall.settings";

/** `games/players/preferences.py` lists the values that each may take. */
export const DEFAULTS = {
  theme: "auto",
  felt: "green",
  back: "crimson",
  fourColours: false,
  largePrint: false,
  leftHanded: false,
  groupBySuit: false,
  animation: "normal",
  sound: true,
  tap: "best",
  peek: true,
  autoPlay: false,
  runShortcut: false,
  cellRuns: true, // The run shortcut of the games with cells.
  hideClock: false,
  hideScore: false,
  introsSeen: "", // The ids of games, separated by spaces.
  autoPlayExplained: "", // The same.
};

export const GAME_LISTS = /** @type {const} */ (["introsSeen", "autoPlayExplained"]);

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Settings} */
export const settings = { ...DEFAULTS };

function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    for (const [name, fallback] of Object.entries(DEFAULTS)) {
      const value = typeof stored[name] === typeof fallback ? stored[name] : fallback;
      Object.assign(settings, { [name]: value });
    }
  } catch {
    // Storage is blocked or damaged: settings then last for this page only.
  }
}

const notify = () => dispatchEvent(new CustomEvent("settingschange", { detail: settings }));

/** @param {Partial<Settings>} changes The player's own, which an account then keeps. */
export function changeSettings(changes) {
  applySettings(changes);
  dispatchEvent(new CustomEvent("settingschosen", { detail: changes }));
}

/** @param {Partial<Settings>} changes */
export function applySettings(changes) {
  if (Object.entries(changes).every(([name, value]) => Object(settings)[name] === value)) return;
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // As above.
  }
  notify();
}

/** @param {string[]} lists */
export const joinLists = (...lists) => [...new Set(lists.join(" ").match(/\S+/g))].join(" ");

/**
 * Adds games to a list of those in which something has been shown.
 * @param {(typeof GAME_LISTS)[number]} list
 * @param {string[]} games
 */
export function rememberGames(list, games) {
  const all = joinLists(settings[list], ...games);
  if (all !== settings[list]) changeSettings({ [list]: all });
}

/** @param {() => void} listener Called now, and after every change in any tab. */
export function watchSettings(listener) {
  addEventListener("settingschange", listener);
  listener();
}

load();
addEventListener("storage", (event) => {
  if (event.key !== KEY) return;
  load();
  notify();
});
