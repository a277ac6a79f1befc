/** A player's name, and the dialog that changes it. A change fires "renamed" on the window. */

import { call, messageOf } from "../common/api.js";
import { showDialog } from "../common/dialogs.js";
import { find, onActions, setText } from "../common/dom.js";

/**
 * @param {string} [name] A new name to take.
 * @returns {Promise<{player: string | null}>}
 */
export const playerName = (name) => call("/api/me", name === undefined ? undefined : { name });

const form = find("#rename form");
const field = /** @type {HTMLInputElement} */ (find("input", form));

onActions({
  rename() {
    field.value = find("[data-player]").textContent ?? "";
    setText("#rename-error", "");
    showDialog("rename");
    field.select();
  },
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const { player } = await playerName(field.value);
    setText("[data-player]", player ?? "");
    form.closest("dialog")?.close();
    dispatchEvent(new Event("renamed"));
  } catch (error) {
    setText("#rename-error", messageOf(error));
  }
});
