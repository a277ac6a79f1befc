/** Starts auto-play when it is switched on here, and says why it does little in some games. */

import { find } from "../common/dom.js";
import { changeSettings, settings } from "../common/settings.js";
import { toast } from "../common/toast.js";

/** @import {GameTable} from "./table.js" */

/** @param {GameTable} table */
export function setUpAutoPlay(table) {
  const { queue, session, rules } = table;
  // Not on "settingschange", which also comes from other tabs.
  find("#settings [name=autoPlay]").addEventListener("change", () => queue.startAutoPlay());

  // The settings have this note only in the games in which auto-play often waits.
  const note = document.querySelector("#auto-play-note")?.textContent;
  if (!note) return;
  table.addEventListener("changed", () => {
    const { state } = session;
    const explained = settings.autoPlayExplained.split(" ");
    if (!settings.autoPlay || explained.includes(rules.variant.id)) return;
    if (!queue.isIdle || state.moves === 0 || state.harmless.length) return;
    if (!state.legal.some((move) => move.includes("-f"))) return;
    changeSettings({ autoPlayExplained: [...explained, rules.variant.id].join(" ").trim() });
    toast(note);
  });
}
