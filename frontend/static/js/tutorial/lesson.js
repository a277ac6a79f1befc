/** Keeps the place in a guided game, and judges each move. It needs no page. */

import { isFoundation, topOf } from "../engine/cards.js";
import { apply } from "../engine/effects.js";

/** @import {Card, Move, Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

/** @typedef {{move: Move, card: Card}} Step `card` is the one that is moved or drawn. */

export class Lesson {
  /** How many steps have been made. */
  made = 0;
  #rules;
  #steps;

  /**
   * @param {Rules} rules
   * @param {Position} start
   * @param {Step[]} steps
   */
  constructor(rules, start, steps) {
    this.#rules = rules;
    this.#steps = steps;
    this.position = start;
  }

  /** @returns {Step | undefined} Undefined after the last. */
  get step() {
    return this.#steps[this.made];
  }

  /**
   * Makes a legal move if it is the one that the step asks for, or as good.
   * @param {Move} move
   * @returns {boolean} Whether it was made.
   */
  play(move) {
    const { step, position } = this;
    if (!step || (move !== step.move && !this.#adopt(move, step.move))) return false;
    const known = { stock: [step.card], piles: {} };
    this.position = apply(this.#rules, { ...position, known }, move).position;
    this.made++;
    return true;
  }

  /**
   * One empty pile is as good as another with its rule. The two then trade places in later steps.
   * @param {Move} move
   * @param {Move} asked
   */
  #adopt(move, asked) {
    const [[source, chosen], [askedSource, planned]] = [move.split("-"), asked.split("-")];
    const isAsGood =
      source === askedSource &&
      isFoundation(chosen) === isFoundation(planned) &&
      this.#rules.areAlike(chosen, planned) &&
      !topOf(this.position, chosen) &&
      !topOf(this.position, planned);
    if (!isAsGood) return false;
    const traded = { [chosen]: planned, [planned]: chosen };
    this.#steps = this.#steps.map((step) => ({
      ...step,
      move: step.move.replace(/\w+/g, (pile) => traded[pile] ?? pile),
    }));
    return true;
  }
}
