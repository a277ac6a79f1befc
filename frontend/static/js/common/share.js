/** Sharing: the system's sheet where there is one, else the clipboard, else text to copy. */

import { openDialog, showDialog } from "./dialogs.js";
import { find, make } from "./dom.js";
import { toast } from "./toast.js";

/**
 * @param {string} path
 * @param {string} text Goes with the link on a share sheet.
 */
export async function shareLink(path, text) {
  const url = location.origin + path;
  if (!(await sharedBySystem({ text, url }))) await copy(url, "Link copied");
}

/** @param {string} text */
export async function shareText(text) {
  if (!(await sharedBySystem({ text }))) await copy(text, "Result copied");
}

/** @param {ShareData} data */
async function sharedBySystem(data) {
  if (!navigator.share) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError"; // The player cancelled.
  }
}

/**
 * @param {string} text
 * @param {string} success
 */
export async function copy(text, success) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copiedBySelection(text)) return offerToCopy(text);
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

/** @param {string} text */
function offerToCopy(text) {
  const field = /** @type {HTMLTextAreaElement} */ (find("textarea", showDialog("copy")));
  field.value = text;
  field.select();
}
