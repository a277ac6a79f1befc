/** Shows a notice while the server is unreachable. Very short outages are not shown. */

import { find } from "../common/dom.js";

const GRACE_MS = 700;
const notice = find("#offline");
let timer = 0;

/** @param {boolean} isOnline */
export function showOnline(isOnline) {
  if (isOnline) {
    clearTimeout(timer);
    timer = 0;
    if (notice.textContent) notice.textContent = "";
  } else {
    timer ||= setTimeout(() => {
      notice.textContent = "Offline. Reconnecting…";
    }, GRACE_MS);
  }
}
