/** The way to an offline game from one that has lost its connection, and the way back. */

import { find, setText } from "../common/dom.js";
import { _ } from "../common/language.js";

/** @import {Rules} from "../engine/rules.js" */
/** @import {Session} from "../engine/session.js" */
/** @import {Trouble} from "../live/connection.js" */

const KEY = "patience-hall.offline.left";

/** Only the service worker can open a page without the server. */
export function canPlayOffline() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // Storage is blocked.
  }
}

/**
 * The game that this tab has left waiting.
 * @param {string} [code] Sets it. An empty one forgets it.
 */
export function leftGame(code) {
  try {
    if (code !== undefined) sessionStorage.setItem(KEY, code);
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** Says why a game has stopped, once one of its cards stays face down for want of the server. */
export class OfflineOffer {
  #notice = find("#offline-offer");
  #link = find("a", this.#notice);
  #isDismissed = false;
  #game = "";
  #rules;

  /** The player is leaving for an offline game. */
  isTaken = false;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
    this.#link.addEventListener("click", () => {
      leftGame(this.#game);
      this.isTaken = true;
    });
    find("button", this.#notice).addEventListener("click", () => {
      this.#notice.hidden = this.#isDismissed = true;
    });
  }

  /**
   * @param {Session} session
   * @param {Trouble} [trouble] With any other than "offline", an offline game would stall too.
   */
  update({ state, position, isStalled }, trouble = "offline") {
    const rules = this.#rules;
    const isCutOff = isStalled && trouble === "offline";
    const waits = isCutOff && rules.sources.some((pile) => rules.isTurning(position, pile));
    this.#isDismissed &&= waits;
    this.#notice.hidden = !waits || this.#isDismissed;
    if (!waits) return;
    const why =
      state.clean && !state.number
        ? _("A ranked game must wait here: to keep it fair, only the site knows the hidden cards.")
        : _("This game must wait here: only the site knows its hidden cards.");
    setText("#offline-offer span", why);
    this.#link.hidden = !canPlayOffline();
    this.#game = state.game;
  }
}
