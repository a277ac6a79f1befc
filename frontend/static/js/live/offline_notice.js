/** Shows a notice while the server is unreachable. Very short outages are not shown. */

import { setText } from "../common/dom.js";
import { _ } from "../common/language.js";

/** @import {Trouble} from "./connection.js" */

const GRACE_MS = 700;

/** @type {Record<Trouble, string>} */
const TEXTS = {
  offline: _("Offline. Reconnecting…"),
  sockets: _(
    "The site answers, but its live connection does not open. " +
      "A proxy or firewall may be blocking websockets. Reconnecting…",
  ),
  forbidden: _("You are logged out, so moves are not being saved."),
  not_found: _("This has been deleted."),
};

let text = "";
let timer = 0;
let isShown = false;

/**
 * @param {boolean} isOnline
 * @param {Trouble} [trouble]
 */
export function showOnline(isOnline, trouble = "offline") {
  text = isOnline ? "" : TEXTS[trouble];
  if (isOnline) {
    clearTimeout(timer);
    timer = 0;
  }
  if (isShown) show();
  else if (!isOnline) timer ||= setTimeout(show, GRACE_MS);
}

function show() {
  isShown = text !== "";
  setText("#offline", text);
}
