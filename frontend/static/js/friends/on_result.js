/** Fills the friends' part of the result dialog when it opens. Only then is its code fetched. */

import { find } from "../common/dom.js";

const part = find("#result-friends");
const dialog = /** @type {HTMLDialogElement} */ (part.closest("dialog"));

async function fill() {
  if (!dialog.open) return;
  try {
    const { showFriends } = await import("./result_part.js");
    await showFriends(part, location.pathname.split("/")[2]);
  } catch {
    part.hidden = true; // The result itself says when the site cannot be reached.
  }
}

new MutationObserver(fill).observe(dialog, { attributeFilter: ["open"] });
void fill();
