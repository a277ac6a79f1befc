/** The replay's controls. They play one playback at a time: the game, or another line. */

import { openDialog } from "../common/dialogs.js";
import { find, onActions, setText } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _, pgettext } from "../common/language.js";

/** @import {Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Playback} from "./playback.js" */

/** Fires "changed" after showing a frame. */
export class ReplayControls extends EventTarget {
  #scrubber = /** @type {HTMLInputElement} */ (find("#scrubber"));
  #speed = /** @type {HTMLSelectElement} */ (find("#speed"));
  #playback;
  #rules;
  #show;

  /**
   * @param {Playback} playback
   * @param {Rules} rules
   * @param {(position: Position, moves: number) => void} show
   */
  constructor(playback, rules, show) {
    super();
    this.#playback = playback;
    this.#rules = rules;
    this.#show = show;
    const [scrubber, speed] = [this.#scrubber, this.#speed];
    scrubber.addEventListener("input", () => this.#playback.seek(scrubber.valueAsNumber));
    speed.addEventListener("change", () => (this.#playback.speed = Number(speed.value)));
    /** @type {Record<string, () => void>} */
    const actions = {
      toggle: () => this.#playback.toggle(),
      back: () => this.#playback.seek(this.#playback.at - 1),
      forward: () => this.#playback.seek(this.#playback.at + 1),
    };
    onActions(actions);
    addEventListener("keydown", (event) => {
      const focus = document.activeElement?.tagName ?? "";
      const isTaken =
        ["INPUT", "SELECT"].includes(focus) || (event.key === " " && focus === "BUTTON");
      const name = { " ": "toggle", ArrowLeft: "back", ArrowRight: "forward" }[event.key];
      if (name && !isTaken && !event.altKey && !openDialog()) actions[name]();
    });
    this.load(playback, 0);
  }

  /**
   * @param {Playback} playback
   * @param {number} frame Stops there.
   */
  load(playback, frame) {
    this.#playback.onChange = () => {};
    this.#playback.seek(this.#playback.at);
    this.#playback = playback;
    playback.onChange = () => this.#update();
    playback.speed = Number(this.#speed.value);
    this.#scrubber.max = String(playback.last);
    playback.seek(frame);
  }

  #update() {
    const { frames, at, last, seconds, isPlaying, isTimed } = this.#playback;
    const { position, moves } = frames[at];
    this.#show(position, moves);
    setText("#clock", isTimed ? formatClock(seconds) : "–");
    this.#scrubber.value = String(at);
    const values = { step: at, steps: last, score: this.#rules.score(position) };
    this.#scrubber.ariaValueText = _("Step %(step)s of %(steps)s, score %(score)s", values);
    const toggle = find("[data-do=toggle]");
    toggle.ariaLabel = isPlaying ? _("Pause") : pgettext("replay", "Play");
    toggle.classList.toggle("playing", isPlaying);
    this.dispatchEvent(new Event("changed"));
  }
}
