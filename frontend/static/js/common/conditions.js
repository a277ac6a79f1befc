/** Parts of a page that show only under a named condition. */

import { findAll } from "./dom.js";

/**
 * Shows each element whose `data-when` names a condition that holds, and hides the others.
 * @param {ParentNode} within
 * @param {Record<string, unknown>} conditions
 */
export function showWhen(within, conditions) {
  for (const element of findAll("[data-when]", within))
    element.hidden = !conditions[element.dataset.when ?? ""];
}
