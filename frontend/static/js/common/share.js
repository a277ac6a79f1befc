/** Sharing. Some systems' share sheets cannot copy, so a sheet always comes with a Copy button. */

import { openDialog } from "./dialogs.js";
import { find, make, setText } from "./dom.js";
import { _ } from "./language.js";
import { toast } from "./toast.js";

/**
 * @param {string} path
 * @param {string} text Goes with the link on a share sheet.
 */
export function shareLink(path, text) {
  const url = location.origin + path;
  return share({ text, url }, url, _("Link copied"));
}

/** @param {string} text */
export const shareText = (text) => share({ text }, text, _("Result copied"));

/**
 * @param {ShareData} data For the sheet.
 * @param {string} text For the clipboard.
 * @param {string} success
 */
async function share(data, text, success) {
  if (!navigator.share) return copy(text, success);
  const copyButton = make("button", { class: "primary" }, _("Copy"));
  const sheetButton = make("button", {}, _("Share with…"));
  const dialog = showText(_("Share"), text, [sheetButton, copyButton]);
  // If the sheet is cancelled or fails, Copy is still there.
  const openSheet = () =>
    navigator.share(data).then(
      () => dialog.close(),
      () => {},
    );
  sheetButton.onclick = openSheet;
  copyButton.onclick = () => {
    dialog.close();
    void copy(text, success);
  };
  copyButton.focus();
  // On a phone the sheet is what people expect, so it needs no second tap.
  if (matchMedia("(pointer: coarse)").matches) await openSheet();
}

/**
 * @param {string} text
 * @param {string} success
 */
export async function copy(text, success) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copiedBySelection(text)) return void showText(_("Copy this"), text, []);
  }
  toast(success);
}

/**
 * Plain http has no clipboard API.
 * @param {string} text
 */
function copiedBySelection(text) {
  const focused = document.activeElement;
  const field = make("textarea", { class: "visually-hidden", readonly: "" }, text);
  (openDialog() ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * Opens over any other dialog, so that closing it leads back to a game's result.
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function showText(title, text, buttons) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#copy"));
  const field = /** @type {HTMLTextAreaElement} */ (find("textarea", dialog));
  setText("#copy-title", title);
  field.value = text;
  field.rows = text.split("\n").length + 1;
  dialog.querySelector(".buttons")?.remove();
  if (buttons.length) field.after(make("div", { class: "buttons" }, ...buttons));
  if (!dialog.open) dialog.showModal();
  if (!buttons.length) field.select();
  return dialog;
}
