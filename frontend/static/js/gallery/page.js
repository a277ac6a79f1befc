/** The gallery: it narrows as the player types or chooses, and its address follows. */

import { find, findAll, setText } from "../common/dom.js";
import { ngettext } from "../common/language.js";
import "../site.js";
import { matches } from "./filters.js";

const form = /** @type {HTMLFormElement} */ (find("#filters"));
const fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (findAll("[name]", form));
const cards = findAll(".gallery > li");

/**
 * @param {number} found
 * @param {number} games
 */
function describeCount(found, games) {
  // Translators: Here a game is a kind of patience, and not one attempt at it.
  if (found === games) return ngettext("%(games)s game", "%(games)s games", games, { games });
  const values = { found, games };
  return ngettext("%(found)s of %(games)s game", "%(found)s of %(games)s games", games, values);
}

function narrow() {
  const wanted = Object.fromEntries(
    fields.map(({ name, value }) => [name, value.trim()]).filter(([, value]) => value),
  );
  for (const card of cards) card.hidden = !matches(card.dataset, wanted);
  const found = cards.filter((card) => !card.hidden).length;
  setText("#found", describeCount(found, cards.length));
  find("#show-all").hidden = found === cards.length;
  find("#none-found").hidden = found > 0;
  const query = new URLSearchParams(wanted).toString();
  history.replaceState(null, "", location.pathname + (query && `?${query}`));
}

form.addEventListener("input", narrow);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter goes on to the first match, which also puts a phone's keyboard away.
  findAll(".gallery > li:not([hidden]) .primary")[0]?.focus();
});
find("#show-all").addEventListener("click", (event) => {
  event.preventDefault();
  for (const field of fields) field.value = "";
  narrow();
  find(".gallery .primary").focus({ preventScroll: true }); // The link has just been hidden.
});
narrow(); // For what was typed before this script came.
