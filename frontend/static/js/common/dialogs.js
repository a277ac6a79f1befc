/** Modal dialogs. One is open at a time, and a press outside closes it. */

import { find, findAll, onActions } from "./dom.js";

/** @returns {HTMLDialogElement | null} */
export const openDialog = () => document.querySelector("dialog[open]");

/** @param {string} id */
export function showDialog(id) {
  openDialog()?.close();
  const dialog = /** @type {HTMLDialogElement} */ (find(`#${id}`));
  dialog.returnValue = "";
  dialog.showModal();
  return dialog;
}

/**
 * @param {{title: string, text: string, yes: string, no: string}} words
 * @returns {Promise<boolean>}
 */
export function confirmed(words) {
  for (const [part, text] of Object.entries(words)) find(`#confirm-${part}`).textContent = text;
  const dialog = showDialog("confirm");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("dialog"))) {
  // The content is in a child element, so a press on the dialog itself is on the backdrop.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
  });
}

onActions({
  close: (control) => control.closest("dialog")?.close(control.dataset.answer),
  open: (control) => showDialog(control.dataset.dialog ?? ""),
});
