/** Keeps the number on the header's link to the inbox current. */

import { find } from "../common/dom.js";
import { _, ngettext } from "../common/language.js";
import { Connection } from "../live/connection.js";

const MOST_SHOWN = 99;
const link = find("#inbox-link");
const mark = find(".unread-mark", link);

/** @param {number} unread */
function showUnread(unread) {
  link.ariaLabel = unread
    ? ngettext("Inbox, %(count)s unread", "Inbox, %(count)s unread", unread)
    : _("Inbox");
  mark.textContent = unread > MOST_SHOWN ? `${MOST_SHOWN}+` : String(unread);
  mark.hidden = unread === 0;
  if (unread) document.dispatchEvent(new Event("unread-notices"));
}

// A player may hold only so many sockets, and their games need them more. So a page that is out of
// sight holds none. A suspended connection opens again when the page is back in sight.
const connection = new Connection("/ws/inbox", {
  received(/** @type {{unread?: number, code?: string}} */ { unread, code }) {
    if (unread !== undefined) showUnread(unread);
    if (document.hidden || (code && code !== "unavailable")) connection.suspend("forbidden");
  },
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) connection.suspend("offline");
});
