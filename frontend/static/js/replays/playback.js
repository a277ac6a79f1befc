/** A finished game as frames to step through, and the timer that plays them. */

import { isCell } from "../engine/cards.js";
import { afterCommand } from "../engine/forecast.js";

/** @import {Card, Move, Replay} from "../common/types.js" */
/** @import {Forecast} from "../engine/forecast.js" */

const PAUSE_SECONDS = { least: 0.4, most: 1.5 }; // Limits on the pause between two moves.
const STEP_SECONDS = 0.16; // Before each automatic move in a game with cells, which has many.

export class Playback {
  #timer = 0;
  #events;
  #startSeconds;

  at = 0;
  speed = 1;
  onChange = () => {};

  /**
   * @param {Omit<Replay, "game">} replay
   * @param {{moves: number, seconds: number}} [from] The counters at its opening.
   */
  constructor({ opening, drawn, events }, { moves, seconds } = { moves: 0, seconds: 0 }) {
    const start = { version: 0, moves, done: [], undone: [], returned: drawn.toReversed() };
    /** @type {Forecast[]} The table after 0, 1, 2… events. */
    this.frames = [{ ...start, status: "playing", position: opening }];
    for (const event of events) {
      const before = this.frames[this.frames.length - 1];
      this.frames.push(afterCommand(before, { id: "", version: before.version, ...event }));
    }
    this.last = events.length;
    this.#events = events;
    this.#startSeconds = seconds;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** The moves that lead to the last frame, without those that were undone. */
  get finalLine() {
    return this.frames[this.last].done.flat();
  }

  get seconds() {
    return this.#events[this.at - 1]?.seconds ?? this.#startSeconds;
  }

  /**
   * A playback of another line of play, starting at one of this game's frames.
   * @param {number} frame
   * @param {Move[]} line
   * @param {Card[]} stock From the deal's first draw.
   */
  branch(frame, line, stock) {
    const { position, moves } = this.frames[frame];
    const seconds = this.#events[frame - 1]?.seconds ?? 0;
    const drawn = stock.slice(this.frames[0].position.stock - position.stock);
    const events = line.map((move) => ({ do: move, auto: false, seconds }));
    return new Playback({ opening: position, drawn, events }, { moves, seconds });
  }

  /** @param {number} frame Stops there. */
  seek(frame) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.at = Math.min(this.last, Math.max(0, frame));
    this.onChange();
  }

  toggle() {
    if (this.isPlaying) return this.seek(this.at);
    if (this.at === this.last) this.at = 0;
    this.#next();
  }

  #next() {
    if (this.at === this.last) return this.seek(this.at);
    const taken = this.#events[this.at].seconds - this.seconds;
    const isStep =
      this.#events[this.at].auto && Object.keys(this.frames[0].position.piles).some(isCell);
    const pause = isStep
      ? STEP_SECONDS
      : Math.min(PAUSE_SECONDS.most, Math.max(PAUSE_SECONDS.least, taken));
    const advance = () => {
      this.at++;
      this.#next();
    };
    this.#timer = setTimeout(advance, (pause * 1000) / this.speed);
    this.onChange();
  }
}
