/** The dialog that changes a player's name. Sends "renamed" on the window when it has. */

import { messageOf, playerName } from "../net/api.js";
import { showDialog } from "./dialogs.js";
import { find, onActions, setText } from "./dom.js";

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
