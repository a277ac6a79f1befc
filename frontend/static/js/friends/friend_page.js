/** The page for two players: sending a result, or playing a deal that is sent when it ends. */

import "../site.js";
import { messageOf } from "../common/api.js";
import { find, onActions } from "../common/dom.js";
import { _, pgettext } from "../common/language.js";
import { toast } from "../common/toast.js";
import { challenge, startWinnableGame } from "./api.js";
import "./relations.js";

const friend = find("[data-person]").dataset.person ?? "";
const form = find("#play-and-send");
const [button, status] = [find("button", form), find("[role=status]", form)];
/** @type {Map<string, string>} Games by variant, so that a second try deals no second game. */
const started = new Map();

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.ariaDisabled) return;
  const variant = /** @type {HTMLSelectElement} */ (find("select", form)).value;
  button.ariaDisabled = "true";
  status.textContent = _("Dealing…");
  try {
    const game = started.get(variant) ?? (await startWinnableGame(variant)).game;
    started.set(variant, game);
    await challenge(friend, game);
    location.assign(`/game/${game}`);
  } catch (error) {
    status.textContent = `${messageOf(error)}.`;
    button.ariaDisabled = null;
  }
});

onActions({
  async "send-result"(control) {
    if (control.ariaDisabled) return;
    try {
      await challenge(friend, control.dataset.game ?? "");
      control.textContent = pgettext("challenge", "Sent");
      control.ariaDisabled = "true";
      toast(_("Your challenge is sent. The answer comes to your inbox."));
    } catch (error) {
      toast(`${messageOf(error)}.`);
    }
  },
});
