/** The list of the games that can be played offline. */

import { find, findAll } from "../common/dom.js";
import { _, ngettext } from "../common/language.js";
import { freshDeals, heldDeals } from "./deals.js";

/**
 * @param {string} [except] A game to leave out.
 * @returns {boolean} Whether there is any.
 */
export function showChoices(except) {
  const rows = findAll("#offline-choices li");
  for (const row of rows) {
    const variant = row.dataset.variant ?? "";
    const fresh = freshDeals(variant).length;
    row.hidden = variant === except || heldDeals(variant).length === 0;
    find("small", row).textContent = fresh
      ? ngettext("%(count)s new deal", "%(count)s new deals", fresh)
      : _("No new deal left");
  }
  return rows.some((row) => !row.hidden);
}
