/**
 * Keeps the settings in step with the account, on a page that was made for a logged-in player.
 * Only choices are sent, never defaults, so a new device cannot undo the account's settings.
 */

import { call, codeOf } from "./api.js";
import { DEFAULTS, GAME_LISTS, applySettings, joinLists, settings } from "./settings.js";

/** @import {Settings} from "./settings.js" */

// In storage, so that the next page sends what this one could not. `theme.js` reads it too.
export const UNSAVED_KEY = "patience-hall.unsaved-settings";
const FINAL_REFUSALS = ["malformed", "forbidden"];

/** @type {Partial<Settings>} */
let unsaved = {};
let requests = Promise.resolve();

/** @param {Partial<Settings>} changes */
function setUnsaved(changes) {
  unsaved = changes;
  try {
    localStorage.setItem(UNSAVED_KEY, JSON.stringify(unsaved));
  } catch {
    // Storage is blocked: they are then sent from this page only.
  }
}

/** @param {Partial<Settings>} sent A setting that has changed again since stays unsaved. */
function forget(sent) {
  const left = Object.entries(unsaved).filter(([name, value]) => Object(sent)[name] !== value);
  setUnsaved(Object.fromEntries(left));
}

/** @param {Partial<Settings>} account */
function receive(account) {
  const chosenHere = Object.entries(settings).filter(
    ([name, value]) => !(name in account) && value !== Object(DEFAULTS)[name],
  );
  // What was shown on either device is not shown again.
  const longerLists = GAME_LISTS.flatMap((name) => {
    const joined = joinLists(account[name] ?? "", settings[name]);
    return joined === (account[name] ?? "") ? [] : [[name, joined]];
  });
  setUnsaved({ ...Object.fromEntries(chosenHere), ...unsaved, ...Object.fromEntries(longerLists) });
  applySettings({ ...account, ...unsaved });
}

const hasUnsaved = () => Object.keys(unsaved).length > 0;

/** Sends what is unsaved, if anything is, and takes over what the account holds. */
async function exchange() {
  const sent = unsaved;
  try {
    /** @type {{settings: Partial<Settings>}} */
    const answer = await call("/api/settings", hasUnsaved() ? { settings: sent } : undefined);
    forget(sent);
    receive(answer.settings);
  } catch (error) {
    if (FINAL_REFUSALS.includes(codeOf(error))) forget(sent);
  }
}

// One request at a time, so that an older answer never replaces a newer choice.
const save = () => (requests = requests.then(() => (hasUnsaved() ? exchange() : undefined)));
const refresh = () => (requests = requests.then(exchange));

/** @param {Partial<Settings>} account As it was when the page was made. */
export function followAccount(account) {
  try {
    unsaved = { ...JSON.parse(localStorage.getItem(UNSAVED_KEY) ?? "{}") };
  } catch {
    // Storage is blocked or damaged.
  }
  receive(account);
  void save();
  addEventListener("settingschosen", (event) => {
    setUnsaved({ ...unsaved, .../** @type {CustomEvent} */ (event).detail });
    void save();
  });
  addEventListener("online", save);
  // The player may be back from another device.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
