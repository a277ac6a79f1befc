/**
 * One game as this tab sees it: the last state from the server, plus the commands still on
 * their way. Commands go out at once, each naming the one before it, and are resent until answered.
 */

import { afterCommand, fromState } from "./forecast.js";

/** @import {Command, Move, Refusal, State} from "../common/types.js" */
/** @import {Forecast} from "./forecast.js" */
/** @import {Rules} from "./rules.js" */

export const TRANSIENT_ERRORS = ["unavailable", "rate_limited"];
const RETRY_MS = 1000;
// A connection that drops packets stays open, and only goes quiet.
const LATE_MS = 1000;
const STALLED_MS = 3000;

/** @typedef {{commands: Command[], base: Forecast}} Unanswered With the table they were made on. */

/**
 * @typedef {object} SessionEvents
 * @property {() => void} changed
 * @property {(before: State, action: string | null) => void} confirmed
 *   A newer state came. `action` is what this tab did to make it, if it did.
 * @property {(refusal: Refusal, lost: Command[]) => void} refused
 *   Every unanswered command has been taken back.
 */

export class Session {
  /** @type {Command[]} */
  #pending = [];
  #base;
  #rules;
  #send;
  #events;
  // crypto.randomUUID is missing on plain http.
  #idPrefix = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  #sent = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;
  #waitingSince = 0;

  /** The server is unreachable, is refusing commands for the moment, or has gone quiet. */
  isStalled = false;

  /**
   * @param {Rules} rules
   * @param {State} state
   * @param {(command: Command) => void} send May lose the command.
   * @param {SessionEvents} events
   */
  constructor(rules, state, send, events) {
    this.#rules = rules;
    this.state = state;
    this.forecast = this.#base = fromState(state);
    this.#send = send;
    this.#events = events;
  }

  get position() {
    return this.forecast.position;
  }

  get isSettled() {
    return this.#pending.length === 0;
  }

  /** As it will be once every command has been answered. */
  get isPaused() {
    const last = this.#pending.at(-1);
    return last ? last.do === "pause" : this.state.paused;
  }

  /** An answer is taking longer than a working connection needs. */
  get isLate() {
    return this.isStalled || (!this.isSettled && Date.now() - this.#waitingSince > LATE_MS);
  }

  /** @returns {Unanswered} */
  get unanswered() {
    return { commands: this.#pending, base: this.#base };
  }

  /**
   * Take over what an earlier page left unanswered. The session must be settled.
   * @param {Unanswered} unanswered
   */
  restore({ commands, base }) {
    this.#pending = commands;
    // It knows more of the steps that undo and redo take than a state does.
    if (base.version === this.#base.version) this.#base = base;
    this.#forecastPending();
    this.#restartDeadline();
    this.resend();
    this.#events.changed();
  }

  /** Call when the connection is lost. The next answer ends the stall. */
  stall() {
    this.isStalled = true;
    this.#events.changed();
  }

  /**
   * @param {string} action A move with its foundation spelled out, or a command such as "undo".
   * @param {boolean} [auto] Undo it together with the move before.
   */
  play(action, auto = false) {
    this.#issue(action, auto);
    this.#events.changed();
  }

  /** @param {Move[]} moves They make one change on the table, and one undo takes them back. */
  playTogether(moves) {
    moves.forEach((move, index) => this.#issue(move, index > 0));
    this.#events.changed();
  }

  /**
   * @param {string} action
   * @param {boolean} auto
   */
  #issue(action, auto) {
    /** @type {Command} */
    const command = {
      id: `${this.#idPrefix}-${++this.#sent}`,
      version: this.forecast.version,
      do: action,
      auto,
      after: this.#pending.at(-1)?.id,
    };
    this.#pending.push(command);
    if (this.#pending.length === 1) this.#restartDeadline();
    this.forecast = afterCommand(this.#rules, this.forecast, command);
    this.#send(command);
  }

  resend() {
    for (const command of this.#pending) this.#send(command);
  }

  /** @param {State | Refusal} message */
  receive(message) {
    // Answers come in order, so any other id belongs to a command that was taken back or resent.
    const answered = this.#pending[0]?.id === message.reply_to ? this.#pending[0] : undefined;
    if (message.type === "state") this.#accept(message, answered);
    else if (answered || !message.reply_to) this.#refuse(message);
  }

  /**
   * @param {State} state
   * @param {Command | undefined} answered
   */
  #accept(state, answered) {
    const before = this.state;
    const isNewer = state.version > before.version;
    // Some fields, such as `watchable`, change without a new version.
    if (state.version === before.version) this.state = state;
    if (answered) {
      this.#pending.shift();
      this.#restartDeadline();
    }
    if (answered || this.isSettled) this.isStalled = false;
    const own = answered?.version === before.version && state.version === before.version + 1;
    if (isNewer) {
      this.state = state;
      const expected = own ? afterCommand(this.#rules, this.#base, answered) : undefined;
      this.#base = fromState(state, expected);
    }
    this.#forecastPending();
    if (isNewer) this.#events.confirmed(before, own ? answered.do : null);
    this.#events.changed();
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.isStalled = TRANSIENT_ERRORS.includes(refusal.code);
    if (this.isStalled) {
      setTimeout(() => this.resend(), RETRY_MS);
    } else {
      const lost = this.#pending.splice(0);
      this.forecast = this.#base;
      this.#restartDeadline();
      this.#events.refused(refusal, lost);
    }
    this.#events.changed();
  }

  #forecastPending() {
    // A command made on an older version is either in the base already, or about to be refused.
    const ahead = this.#pending.filter((command) => command.version >= this.#base.version);
    this.forecast = ahead.reduce((now, each) => afterCommand(this.#rules, now, each), this.#base);
  }

  #restartDeadline() {
    clearTimeout(this.#deadline);
    this.#waitingSince = Date.now();
    if (!this.isSettled) this.#deadline = setTimeout(() => this.stall(), STALLED_MS);
  }
}
