/** A list of the player's friends, each with a button that sends something. Typing finds others. */

import { messageOf } from "../common/api.js";
import { make } from "../common/dom.js";
import { _ } from "../common/language.js";
import { avatar } from "../players/avatar.js";
import { fetchFriends, findPlayers } from "./api.js";

/** @import {Person} from "./api.js" */

const TYPING_PAUSE_MS = 200;

/**
 * @typedef {object} Sending
 * @property {string} label On a button.
 * @property {string} doneLabel
 * @property {(player: string) => Promise<unknown>} send
 * @property {Set<string>} sent The codes of those who have it already.
 */

/** @param {Sending} sending */
export function picker(sending) {
  const field = make("input", { type: "search", autocomplete: "off", placeholder: _("Name") });
  const status = make("p", { class: "note", role: "status" }, _("Loading your friends…"));
  const list = make("ul", { "aria-label": _("Players") });
  let timer = 0;

  async function show() {
    const typed = field.value.trim();
    const found = await (typed ? search(typed) : friends()).catch(messageOf);
    if (typed !== field.value.trim()) return;
    const people = typeof found === "string" ? [] : found.filter(({ blocked }) => !blocked);
    list.replaceChildren(...people.map((person) => row(person, sending)));
    const nobody = typed ? _("Nobody has that name.") : _("You follow nobody yet. Type a name.");
    status.textContent = typeof found === "string" ? `${found}.` : people.length ? "" : nobody;
  }

  field.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(show, TYPING_PAUSE_MS);
  };
  void show();
  return make(
    "div",
    { class: "picker" },
    make("label", {}, _("Find a player"), field),
    status,
    list,
  );
}

const search = async (/** @type {string} */ name) => (await findPlayers(name)).players;

async function friends() {
  const { following, followers } = await fetchFriends();
  return [...following, ...followers.filter((each) => !each.following)];
}

/**
 * @param {Person} person
 * @param {Sending} sending
 */
function row(person, { label, doneLabel, send, sent }) {
  const button = make("button", { type: "button" });
  const refusal = make("small", { class: "error", role: "alert" });

  function showState() {
    const isSent = sent.has(person.code);
    button.textContent = isSent ? doneLabel : label;
    button.ariaLabel = `${button.textContent}: ${person.player}`;
    button.ariaDisabled = String(isSent);
  }

  button.onclick = async () => {
    if (sent.has(person.code)) return;
    try {
      await send(person.code);
      sent.add(person.code);
      refusal.textContent = "";
      showState();
    } catch (error) {
      refusal.textContent = `${messageOf(error)}.`;
    }
  };
  showState();
  const name = make("span", {}, make("bdi", {}, person.player), refusal);
  return make("li", {}, avatar(person.avatar), name, button);
}
