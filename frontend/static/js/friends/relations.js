/**
 * The buttons that follow and block, inside an element whose `data-person` is a player's code.
 * `data-change` says what a button does, and `data-shown` in which states an element is shown.
 */

import { messageOf } from "../common/api.js";
import { confirmed } from "../common/dialogs.js";
import { findAll } from "../common/dom.js";
import { _, pgettext } from "../common/language.js";
import { toast } from "../common/toast.js";
import { setRelation } from "./api.js";

/** @type {Record<string, [string, boolean]>} */
const CHANGES = {
  follow: ["follow", true],
  unfollow: ["follow", false],
  block: ["block", true],
  unblock: ["block", false],
};
const BLOCK_QUESTION = {
  title: _("Block this player?"),
  text: _(
    "They can no longer follow, challenge or invite you, or send you a reaction. They are not told.",
  ),
  yes: pgettext("verb", "Block"),
  no: _("Cancel"),
};

/**
 * @param {HTMLElement} holder
 * @param {string} change
 */
async function apply(holder, change) {
  if (change === "block" && !(await confirmed(BLOCK_QUESTION))) return;
  const { code, blocked, following } = await setRelation(
    holder.dataset.person ?? "",
    ...CHANGES[change],
  );
  const state = blocked ? "blocked" : following ? "following" : "none";
  for (const each of findAll(`[data-person="${code}"] [data-shown]`)) {
    each.hidden = !each.dataset.shown?.split(" ").includes(state);
  }
  findAll("[data-change]:not([hidden])", holder)[0]?.focus();
  holder.dispatchEvent(new Event("relation-changed", { bubbles: true }));
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target instanceof Element ? target.closest("[data-change]") : null;
  const holder = button?.closest("[data-person]");
  // The second half of a double click would land on the button that undoes the first.
  if (button instanceof HTMLElement && holder instanceof HTMLElement && clicks < 2) {
    apply(holder, button.dataset.change ?? "").catch((error) => toast(`${messageOf(error)}.`));
  }
});
