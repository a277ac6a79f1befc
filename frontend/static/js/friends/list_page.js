/** The friends page: it searches as the player types, and keeps its lists current. */

import "../site.js";
import { find, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import { fetchPage } from "../rankings/live_results.js";
import "./relations.js";

const TYPING_PAUSE_MS = 250;
const form = find("#find-player");
const field = /** @type {HTMLInputElement} */ (find("[name=name]", form));
let timer = 0;

/**
 * @param {string[]} ids
 * @returns {Promise<boolean>} False if the page could not be had.
 */
async function refresh(...ids) {
  const address = location.href;
  const page = await fetchPage();
  if (page && address === location.href) {
    for (const id of ids) find(`#${id}`).replaceChildren(...find(`#${id}`, page).childNodes);
  }
  return Boolean(page);
}

async function search() {
  clearTimeout(timer);
  const address = new URL(location.href);
  if (field.value.trim()) address.searchParams.set("name", field.value);
  else address.searchParams.delete("name");
  history.replaceState(null, "", address);
  if (await refresh("found-status", "found")) return;
  setText(
    "#found-status",
    _("The search did not get through. Check your connection and try again."),
  );
}

field.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, TYPING_PAUSE_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void search();
});
// A row that was changed in the list stays, so that a slip can be put right.
find("#friend-list").addEventListener("relation-changed", () => refresh("friend-tabs"));
find("#found").addEventListener("relation-changed", () => refresh("friend-tabs", "friend-list"));
