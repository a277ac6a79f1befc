/** A finished game as frames to step through, and the timer that plays them. */

import { withRevealed } from "../engine/effects.js";
import { afterCommand } from "../engine/forecast.js";

/** @import {Move, Position, Replay, Revealed} from "../common/types.js" */
/** @import {Forecast} from "../engine/forecast.js" */
/** @import {Rules} from "../engine/rules.js" */

const PAUSE_SECONDS = { least: 0.4, most: 1.5 }; // Limits on the pause between two moves.
const STEP_SECONDS = 0.16; // Before each automatic move, in the games that have many.
const UNTIMED_SECONDS = 0.6;

export class Playback {
  #timer = 0;
  #events;
  #startSeconds;

  at = 0;
  speed = 1;
  /** A game that was played offline has no true times. */
  isTimed = true;
  onChange = () => {};

  /**
   * @param {Rules} rules
   * @param {Position} opening It knows the cards that the events turn up.
   * @param {Replay["events"]} events
   * @param {{moves: number, seconds: number}} [from] The counters at its opening.
   */
  constructor(rules, opening, events, { moves, seconds } = { moves: 0, seconds: 0 }) {
    this.rules = rules;
    const start = { version: 0, moves, done: [], undone: [] };
    /** @type {Forecast[]} The table after 0, 1, 2… events. */
    this.frames = [{ ...start, status: "playing", position: opening }];
    for (const event of events) {
      const before = this.frames[this.frames.length - 1];
      this.frames.push(afterCommand(rules, before, event));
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
   * @param {Revealed} [revealed] What the line shows, if that is more than this game did.
   */
  branch(frame, line, revealed) {
    const { position, moves } = this.frames[frame];
    const seconds = this.#events[frame - 1]?.seconds ?? 0;
    const start = revealed ? withRevealed(position, revealed, this.rules.variant.stock) : position;
    const events = line.map((move) => ({ do: move, auto: false, seconds }));
    const playback = new Playback(this.rules, start, events, { moves, seconds });
    playback.isTimed = this.isTimed;
    return playback;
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
    const taken = this.isTimed ? this.#events[this.at].seconds - this.seconds : UNTIMED_SECONDS;
    const isStep = this.#events[this.at].auto && (this.rules.cells.length || !this.rules.isPlain);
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
