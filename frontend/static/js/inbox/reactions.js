/** The fixed phrases that a player can send about another's result. */

import { call, messageOf } from "../common/api.js";
import { make } from "../common/dom.js";
import { _ } from "../common/language.js";
import { toast } from "../common/toast.js";

/** @type {Record<string, string>} */
const PHRASES = {
  well_played: _("Well played"),
  so_close: _("So close"),
  tough_deal: _("Tough deal"),
  thanks: _("Thanks"),
};

/**
 * A button for each phrase, or the phrase that was sent.
 * @param {string} player The code of whoever is to get it.
 * @param {string} deal
 * @param {string | null} [sent]
 */
export function reactions(player, deal, sent) {
  const group = make("div", { class: "reactions", role: "group", "aria-label": _("Reaction") });

  /** @param {string} phrase */
  function showSent(phrase) {
    const said = make(
      "p",
      { tabindex: "-1" },
      _("You said “%(phrase)s”.", { phrase: PHRASES[phrase] }),
    );
    group.replaceChildren(said);
    return said;
  }

  /** @param {string} reaction */
  async function send(reaction) {
    try {
      /** @type {{reaction: string}} */
      const answer = await call(`/api/players/${player}/react`, { reaction, deal });
      showSent(answer.reaction).focus();
    } catch (error) {
      toast(`${messageOf(error)}.`);
    }
  }

  for (const [phrase, label] of Object.entries(PHRASES)) {
    const button = make("button", { type: "button" }, label);
    button.onclick = () => send(phrase);
    group.append(button);
  }
  if (sent) showSent(sent);
  return group;
}
