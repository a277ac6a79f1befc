/**
 * One game as this tab sees it: the last state from the server, plus the commands still on
 * their way. Commands go out at once, each naming the one before it, and are resent until answered.
 */

import { afterCommand, fromState } from "./forecast.js";

/** @import {Command, Refusal, State} from "../common/types.js" */

const TRANSIENT_ERRORS = ["unavailable", "rate_limited"];
const RETRY_MS = 1000;

/**
 * @typedef {object} SessionEvents
 * @property {() => void} changed
 * @property {(before: State, action: string | null) => void} confirmed
 *   A newer state came. `action` is what this tab did to make it, if it did.
 * @property {(refusal: Refusal) => void} refused Every unanswered command has been taken back.
 */

export class Session {
  /** @type {Command[]} */
  #pending = [];
  #base;
  #send;
  #events;
  // crypto.randomUUID is missing on plain http.
  #idPrefix = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  #sent = 0;

  /** The server is reachable, but is refusing commands for the moment. */
  isStalled = false;

  /**
   * @param {State} state
   * @param {(command: Command) => void} send May lose the command.
   * @param {SessionEvents} events
   */
  constructor(state, send, events) {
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

  /**
   * @param {string} action A move with its foundation spelled out, "undo", "redo" or "resign".
   * @param {boolean} [auto] Undo it together with the move before.
   */
  play(action, auto = false) {
    /** @type {Command} */
    const command = {
      id: `${this.#idPrefix}-${++this.#sent}`,
      version: this.forecast.version,
      do: action,
      auto,
      after: this.#pending.at(-1)?.id,
    };
    this.#pending.push(command);
    this.forecast = afterCommand(this.forecast, command);
    this.#send(command);
    this.#events.changed();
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
      this.isStalled = false;
    }
    const own = answered?.version === before.version && state.version === before.version + 1;
    if (isNewer) {
      this.state = state;
      this.#base = fromState(state, own ? afterCommand(this.#base, answered) : undefined);
    }
    // A command made on an older version is either in this state already, or about to be refused.
    const ahead = this.#pending.filter((command) => command.version >= this.state.version);
    this.forecast = ahead.reduce(afterCommand, this.#base);
    if (isNewer) this.#events.confirmed(before, own ? answered.do : null);
    this.#events.changed();
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.isStalled = TRANSIENT_ERRORS.includes(refusal.code);
    if (this.isStalled) {
      setTimeout(() => this.resend(), RETRY_MS);
    } else {
      this.#pending = [];
      this.forecast = this.#base;
      this.#events.refused(refusal);
    }
    this.#events.changed();
  }
}
