/** The panel that shows the answers of the coach and the solver. Play can go on under it. */

import { announce, find, findAll, setText } from "../common/dom.js";
import { _, pgettext } from "../common/language.js";

/** @import {Message} from "./text.js" */

const WAITING_DELAY_MS = 300; // A faster answer is shown without "thinking" first.

export class HintPanel {
  #panel = find("#advice");
  #progress = /** @type {HTMLProgressElement} */ (find("#advice progress"));
  #timer = 0;

  /** @param {string} text Shown after a delay, so that quick answers do not flicker. */
  showWaiting(text) {
    clearTimeout(this.#timer);
    this.#progress.removeAttribute("value");
    this.#timer = setTimeout(() => this.show([text, ""], "waiting"), WAITING_DELAY_MS);
  }

  /** @param {number} share */
  showProgress(share) {
    if (share > 0) this.#progress.value = share;
  }

  /**
   * @param {Message} words
   * @param {"coach" | "winnable" | "unwinnable" | "unknown" | "waiting" | "trouble"} tone
   * @param {{offer?: string, mayPlay?: boolean, spoken?: string}} [extras]
   *   The `data-do` of a button to show, whether Hint now plays a move, and more to say aloud.
   */
  show([headline, detail], tone, { offer, mayPlay = false, spoken = "" } = {}) {
    clearTimeout(this.#timer);
    setText("#advice strong", headline);
    setText("#advice-detail", detail);
    this.#panel.dataset.tone = tone;
    this.#progress.hidden = tone !== "waiting";
    const offers = findAll(".offer", this.#panel);
    for (const button of offers) setHidden(button, button.dataset.do !== offer);
    this.#panel.hidden = false;
    showPlayable(mayPlay);
    announce([headline, detail, spoken].join(" ").trim());
  }

  hide() {
    clearTimeout(this.#timer);
    setHidden(this.#panel, true);
    showPlayable(false);
  }
}

/**
 * @param {HTMLElement} element If it has the focus, that moves to the Hint button.
 * @param {boolean} isHidden
 */
function setHidden(element, isHidden) {
  if (isHidden && element.contains(document.activeElement)) find("#hint").focus();
  element.hidden = isHidden;
}

/** @param {boolean} mayPlay */
function showPlayable(mayPlay) {
  find("#hint").classList.toggle("playable", mayPlay);
  setText("#hint span", mayPlay ? pgettext("hinted move", "Play it") : _("Hint"));
}
