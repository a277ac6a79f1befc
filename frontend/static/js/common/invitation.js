/** The buttons of `common/invitation.html`. */

import { find, findAll, onActions } from "./dom.js";
import { _ } from "./language.js";
import { copy } from "./share.js";

/**
 * @param {HTMLElement} control
 * @returns {HTMLInputElement}
 */
const fieldBeside = (control) => find("input", control.closest(".invitation") ?? document);

for (const field of /** @type {HTMLInputElement[]} */ (findAll(".invitation input"))) {
  field.addEventListener("focus", () => field.select());
}
for (const button of findAll("[data-do=share-invitation]")) button.hidden = !navigator.share;

onActions({
  "copy-invitation": (control) => copy(fieldBeside(control).value, _("Link copied")),
  // Cancelling the sheet rejects, and Copy is still there.
  "share-invitation": (control) =>
    navigator
      .share({ text: control.dataset.text, url: fieldBeside(control).value })
      .catch(() => {}),
});
