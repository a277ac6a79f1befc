/** What a result offers: a word to the challenger, a challenge back, and sending it to friends. */

import { make } from "../common/dom.js";
import { LANGUAGE, _, pgettext, withParts } from "../common/language.js";
import { reactions } from "../inbox/reactions.js";
import { avatar } from "../players/avatar.js";
import { challenge, fetchGameFriends } from "./api.js";
import { picker } from "./picker.js";

/** @import {GameFriends, Person} from "./api.js" */

/**
 * @param {HTMLElement} part
 * @param {string} game
 */
export async function showFriends(part, game) {
  const found = await fetchGameFriends(game);
  const parts = [
    found.challenger && toChallenger(found.challenger, found),
    found.has_result && found.sent_to.length > 0 && sentTo(found.sent_to),
    found.can_send && toFriends(game, found.sent_to),
  ];
  part.replaceChildren(...parts.filter((each) => each instanceof HTMLElement));
  part.hidden = !part.firstChild;
}

/**
 * @param {Person} rival
 * @param {GameFriends} found
 */
function toChallenger(rival, { deal, variant, reaction }) {
  const href = `/friends/${rival.code}?variant=${variant}`;
  const back = make("a", { class: "button", href }, _("Send one back"));
  const who = make("p", {}, avatar(rival.avatar), make("bdi", {}, rival.player), back);
  return make("div", { class: "challenger" }, who, reactions(rival.code, deal, reaction));
}

/** @param {Person[]} people */
function sentTo(people) {
  const names = new Intl.ListFormat(LANGUAGE)
    .formatToParts(people.map(({ player }) => player))
    .map(({ type, value }) => (type === "element" ? make("bdi", {}, value) : value));
  const sentence = withParts(_("Your challenge has gone to %(names)s."), { names });
  return make("p", { class: "sent" }, ...sentence.flat());
}

/**
 * @param {string} game
 * @param {Person[]} receivers
 */
function toFriends(game, receivers) {
  const details = make("details", {}, make("summary", {}, _("Challenge a friend to beat this")));
  const sent = new Set(receivers.map(({ code }) => code));
  const send = (/** @type {string} */ player) => challenge(player, game);
  const addList = () => {
    details.append(
      picker({ label: _("Send"), doneLabel: pgettext("challenge", "Sent"), send, sent }),
    );
    details.scrollIntoView({ block: "nearest" });
  };
  details.addEventListener("toggle", addList, { once: true });
  return details;
}
