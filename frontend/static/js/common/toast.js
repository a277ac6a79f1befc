/** A short message that goes away by itself. */

import { openDialog } from "./dialogs.js";
import { find, make } from "./dom.js";

const toastElement = find("#toast");
const home = /** @type {HTMLElement} */ (toastElement.parentElement);
let timer = 0;

/**
 * @param {string} message
 * @param {{label: string, action: string}} [offer] A button, by its `data-do`.
 */
export function toast(message, offer) {
  // Whatever is outside an open dialog is dimmed, and hidden from screen readers.
  const parent = openDialog() ?? home;
  if (toastElement.parentElement !== parent) parent.append(toastElement);
  const button = offer ? [make("button", { "data-do": offer.action }, offer.label)] : [];
  toastElement.replaceChildren(make("p", {}, message, ...button));
  clearTimeout(timer);
  timer = setTimeout(dismissToast, (offer ? 5000 : 2000) + message.length * 35);
}

export function dismissToast() {
  if (toastElement.firstChild) toastElement.replaceChildren();
}
