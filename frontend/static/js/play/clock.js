/** The clock on screen. It counts as the server does, so it stops when the player is away. */

import { setText } from "../common/dom.js";
import { formatClock } from "../common/format.js";

/** @import {State} from "../common/types.js" */

export class Clock {
  #timer = 0;
  #longestGap;

  /** The server's time minus this device's, in seconds. */
  #skew;

  /**
   * @param {number} longestGap Seconds after a move at which the clock stops.
   * @param {number} serverTime
   */
  constructor(longestGap, serverTime) {
    this.#longestGap = longestGap;
    this.#skew = serverTime - Date.now() / 1000;
  }

  /** The server's time. */
  get now() {
    return Date.now() / 1000 + this.#skew;
  }

  /**
   * @param {State} state
   * @param {boolean} [isFresh] Its last move was made this instant.
   */
  follow(state, isFresh = false) {
    clearTimeout(this.#timer);
    if (isFresh && state.moved_at) this.#skew = state.moved_at - Date.now() / 1000;
    if (state.offline) return setText("#clock", "–"); // The server does not know its time.
    const isRunning = state.status === "playing" && state.moved_at !== null;
    const idle = isRunning ? Math.max(0, this.now - Number(state.moved_at)) : 0;
    const longestGap = state.race ? Infinity : this.#longestGap;
    const seconds = state.seconds + Math.min(idle, longestGap);
    setText("#clock", formatClock(seconds));
    if (isRunning && idle < longestGap) {
      this.#timer = setTimeout(() => this.follow(state), 1005 - (seconds % 1) * 1000);
    }
  }
}
