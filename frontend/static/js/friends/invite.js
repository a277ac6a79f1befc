/** The dialog that invites friends to a race, a tournament or a club. */

import { showDialog } from "../common/dialogs.js";
import { find, onActions } from "../common/dom.js";
import { _, pgettext } from "../common/language.js";
import { invite } from "./api.js";
import { picker } from "./picker.js";

/** @type {Set<string>} */
const sent = new Set();

onActions({
  "invite-friends"({ dataset: { kind = "", code = "" } }) {
    const send = (/** @type {string} */ player) => invite(player, kind, code);
    const list = picker({ label: pgettext("verb", "Invite"), doneLabel: _("Invited"), send, sent });
    find("#invite-friends .picker").replaceWith(list);
    showDialog("invite-friends");
  },
});
