/**
 * Stands in for a game's socket, so that a puzzle can use the table's session and input queue.
 * It keeps the steps for undo and redo, and sends the server the whole line of moves.
 */

import { codeOf, messageOf } from "../common/api.js";
import { isFoundation } from "../engine/cards.js";
import { afterCommand } from "../engine/forecast.js";
import { TRANSIENT_ERRORS } from "../engine/session.js";
import { sendMoves } from "./api.js";

/** @import {Command, Move, Position, Refusal, State} from "../common/types.js" */
/** @import {Forecast} from "../engine/forecast.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {PuzzleState} from "./api.js" */

export class PuzzleConnection {
  /** @type {Command[]} */
  #waiting = [];
  #isSending = false;
  /** @type {Forecast} The table after the last command that was answered. */
  #answered;
  #rules;
  #receive;

  /**
   * @param {Rules} rules
   * @param {PuzzleState} latest
   * @param {(message: State | Refusal) => void} receive
   */
  constructor(rules, latest, receive) {
    this.#rules = rules;
    /** @type {PuzzleState} */
    this.latest = latest;
    this.#receive = receive;
    this.#answered = tableOf(latest, 0, latest.line, []);
  }

  get state() {
    return asState(this.#answered, this.latest);
  }

  /** @param {Command} command */
  send(command) {
    const isKnown = this.#waiting.some(({ id }) => id === command.id);
    if (!isKnown && command.version >= this.#answered.version) this.#waiting.push(command);
    void this.#flush();
  }

  /**
   * Go back to the start. Every command must have been answered.
   * @param {Position} start
   * @param {Move[]} ahead The moves that redo will make.
   */
  restart(start, ahead) {
    this.#answered = tableOf(start, this.#answered.version + 1, [], ahead);
    this.latest = { ...this.latest, status: "playing", harmless: [], finish: [] };
    this.#receive(this.state);
  }

  /** One request at a time, with every move that was made meanwhile. */
  async #flush() {
    if (this.#isSending || this.#waiting.length === 0) return;
    const commands = [...this.#waiting];
    const line = commands
      .reduce((now, each) => afterCommand(this.#rules, now, each), this.#answered)
      .done.flat();
    this.#isSending = true;
    try {
      this.latest = await sendMoves(this.latest.puzzle, line);
    } catch (error) {
      const code = codeOf(error) || "unavailable";
      // The session takes its commands back, or else has them sent again.
      if (!TRANSIENT_ERRORS.includes(code)) this.#waiting = [];
      this.#isSending = false;
      this.#receive({ type: "error", code, message: messageOf(error) });
      return;
    }
    for (const command of commands) {
      const status = command === commands.at(-1) ? this.latest.status : "playing";
      this.#answered = { ...afterCommand(this.#rules, this.#answered, command), status };
      this.#waiting.shift();
      this.#receive({ ...this.state, reply_to: command.id });
    }
    this.#isSending = false;
    void this.#flush();
  }
}

/**
 * @param {Position} position
 * @param {number} version
 * @param {Move[]} made
 * @param {Move[]} ahead
 * @returns {Forecast}
 */
const tableOf = ({ stock, piles }, version, made, ahead) => ({
  version,
  status: "playing",
  moves: made.length,
  position: { stock, piles },
  done: made.map((move) => [move]),
  undone: ahead.map((move) => [move]).reverse(),
});

/**
 * A puzzle has no deal, clock or race, so those fields are left out.
 * @param {Forecast} table
 * @param {PuzzleState} latest
 */
function asState({ version, status, moves, position, done, undone }, { harmless }) {
  const home = Object.entries(position.piles).filter(([pile]) => isFoundation(pile));
  const score = home.reduce((sum, [, cards]) => sum + cards.length, 0);
  const steps = { undo: done.at(-1) ?? [], redo: undone.at(-1) ?? [] };
  const state = { type: "state", version, status, moves, score, harmless, ...position, ...steps };
  return /** @type {State} */ (state);
}
