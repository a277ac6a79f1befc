/** The gallery: it narrows as the player types or chooses, and its address follows. */

import { find, findAll, setText } from "../common/dom.js";
import "../site.js";
import { matches } from "./filters.js";

const form = /** @type {HTMLFormElement} */ (find("#filters"));
const fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (findAll("[name]", form));
const cards = findAll(".gallery > li");

function narrow() {
  const wanted = Object.fromEntries(
    fields.map(({ name, value }) => [name, value.trim()]).filter(([, value]) => value),
  );
  for (const card of cards) card.hidden = !matches(card.dataset, wanted);
  const found = cards.filter((card) => !card.hidden).length;
  setText("#found", `${found < cards.length ? `${found} of ` : ""}${cards.length} games`);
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
