/** A finished game as frames to step through, and the timer that plays them. */

import { afterCommand } from "../play/forecast.js";

/** @import {Replay} from "../types.js" */
/** @import {Forecast} from "../play/forecast.js" */

const PAUSE_SECONDS = { least: 0.4, most: 1.5 }; // Long thinking is cut short, and a blur slowed.

export class Playback {
  #timer = 0;
  #onChange;
  #events;

  at = 0;
  speed = 1;

  /**
   * @param {Replay} replay
   * @param {() => void} onChange
   */
  constructor({ opening, drawn, events }, onChange) {
    const start = { version: 0, moves: 0, done: [], undone: [], returned: drawn.toReversed() };
    /** @type {Forecast[]} The table after 0, 1, 2… events. */
    this.frames = [{ ...start, status: "playing", position: opening }];
    for (const event of events) {
      const before = this.frames[this.frames.length - 1];
      this.frames.push(afterCommand(before, { id: "", version: before.version, ...event }));
    }
    this.last = events.length;
    this.#events = events;
    this.#onChange = onChange;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  get seconds() {
    return this.#events[this.at - 1]?.seconds ?? 0;
  }

  /** @param {number} frame Stops there. */
  seek(frame) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.at = Math.min(this.last, Math.max(0, frame));
    this.#onChange();
  }

  toggle() {
    if (this.isPlaying) return this.seek(this.at);
    if (this.at === this.last) this.at = 0;
    this.#next();
  }

  #next() {
    if (this.at === this.last) return this.seek(this.at);
    const taken = this.#events[this.at].seconds - this.seconds;
    const pause = Math.min(PAUSE_SECONDS.most, Math.max(PAUSE_SECONDS.least, taken));
    const advance = () => {
      this.at++;
      this.#next();
    };
    this.#timer = setTimeout(advance, (pause * 1000) / this.speed);
    this.#onChange();
  }
}
