/** A game whose cards are all on this device. It is the twin of games/engine/game.py. */

import { _ } from "../../common/language.js";
import { apply, withRevealed } from "../../engine/effects.js";
import { MAX_STEP_MOVES } from "../../engine/forecast.js";
import { legalMoves } from "../../engine/legal.js";
import { Rules } from "../../engine/rules.js";
import { isDeadEnd } from "./dead_end.js";
import { harmlessMoves } from "./harmless.js";

/** @import {Move, OpenDeal, Position, Status, Variant} from "../../common/types.js" */

/**
 * @typedef {object} Step What one undo takes back: a move and the automatic moves after it.
 * @property {Move[]} moves
 * @property {Position} after
 * @property {number} bestScore On the line up to its end.
 */

export class RuleError extends Error {
  /**
   * @param {"illegal" | "finished"} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export class LocalGame {
  #rules;
  #opening;
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} The next to redo is the last. */
  #undone = [];
  #moveCount = 0;
  /** @type {Status | undefined} A deal with no way to score is lost only at its first move. */
  #knownStatus = "playing";

  /**
   * @param {Variant} variant
   * @param {OpenDeal} deal
   */
  constructor(variant, deal) {
    // Rules of its own, because the table's may keep each foundation for one suit.
    this.#rules = new Rules(variant);
    this.#opening = withRevealed(deal.opening, deal, variant.stock);
  }

  get #position() {
    return this.#done.at(-1)?.after ?? this.#opening;
  }

  get #status() {
    return (this.#knownStatus ??= this.#findStatus());
  }

  /** The fields of a state that come from the engine. */
  get view() {
    const [position, status] = [this.#position, this.#status];
    const { stock, piles, redeals } = position;
    const legal = status === "playing" ? legalMoves(this.#rules, position) : [];
    return {
      status,
      score: this.#rules.score(position),
      moves: this.#moveCount,
      stock,
      piles,
      ...(redeals !== undefined && { redeals }),
      legal,
      harmless: harmlessMoves(this.#rules, position, legal),
      undo: (["playing", "lost"].includes(status) && this.#done.at(-1)?.moves) || [],
      redo: (status === "playing" && this.#undone.at(-1)?.moves) || [],
    };
  }

  /**
   * @param {string} action A move as `legal` spells it, "undo", "redo" or "resign".
   * @param {boolean} [auto] The move is undone together with the one before it.
   */
  play(action, auto = false) {
    const status = this.#status;
    if (status !== "playing" && !(status === "lost" && action === "undo"))
      throw new RuleError("finished", _("This game is over"));
    const steps = new Map([
      ["undo", this.#done],
      ["redo", this.#undone],
    ]).get(action);
    const isAllowed = steps
      ? steps.length > 0
      : action === "resign" || legalMoves(this.#rules, this.#position).includes(action);
    if (!isAllowed) throw new RuleError("illegal", _("The rules do not allow that here"));
    this.replay(action, auto);
  }

  /**
   * Makes an action that `play` has accepted before. It checks nothing, so a long log loads fast.
   * @param {string} action
   * @param {boolean} [auto]
   */
  replay(action, auto = false) {
    this.#knownStatus = action === "resign" ? "resigned" : undefined;
    if (action === "undo") this.#moveCount -= shift(this.#done, this.#undone);
    else if (action === "redo") this.#moveCount += shift(this.#undone, this.#done);
    else if (action !== "resign") this.#make(action, auto);
  }

  /**
   * @param {Move} move
   * @param {boolean} auto
   */
  #make(move, auto) {
    const [rules, before, last] = [this.#rules, this.#position, this.#done.at(-1)];
    const after = apply(rules, before, move).position;
    const bestScore = Math.max(rules.score(after), last?.bestScore ?? rules.score(before));
    const joins = auto && last && last.moves.length < MAX_STEP_MOVES;
    if (joins) this.#done.pop();
    this.#done.push({ moves: joins ? [...last.moves, move] : [move], after, bestScore });
    this.#undone = [];
    this.#moveCount++;
  }

  /** @returns {Status} */
  #findStatus() {
    const [rules, position] = [this.#rules, this.#position];
    if (rules.score(position) === rules.variant.goal) return "won";
    return isDeadEnd(rules, position, this.#done.at(-1)?.bestScore) ? "lost" : "playing";
  }
}

/**
 * Moves the last step across, and returns how many moves it has.
 * @param {Step[]} from
 * @param {Step[]} to
 */
function shift(from, to) {
  to.push(...from.splice(-1));
  return to[to.length - 1].moves.length;
}
