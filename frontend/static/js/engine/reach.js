/** What a player can pick up from a position, and where it can go. */

import { FACE_DOWN, isColumn, isFoundation } from "./cards.js";
import { hasRoom, longestPart } from "./plans.js";

/** @import {Pile, Position} from "../common/types.js" */
/** @import {CardRef} from "./input_queue.js" */
/** @import {Rules} from "./rules.js" */

export class Reach {
  #rules;
  #position;

  /**
   * @param {Rules} rules
   * @param {Position} position
   * @param {boolean} movesRuns Whether the run shortcut is on.
   */
  constructor(rules, position, movesRuns) {
    this.#rules = rules;
    this.#position = position;
    this.movesRuns = movesRuns;
  }

  /** @param {Pile} pile */
  topIndex(pile) {
    return (this.#position.piles[pile]?.length ?? 0) - 1;
  }

  /**
   * The lowest card of a pile that can be picked up.
   * @param {Pile} pile
   */
  lowestIndex(pile) {
    return this.movesRuns ? this.#rules.runStart(this.#position, pile) : this.topIndex(pile);
  }

  /**
   * @param {Pile} pile
   * @returns {CardRef | undefined}
   */
  cardAt(pile, index = this.topIndex(pile)) {
    const card = this.#position.piles[pile]?.[index];
    return card ? { pile, index, card } : undefined;
  }

  /** @param {CardRef} ref */
  isInPlace(ref) {
    const card = this.cardAt(ref.pile, ref.index)?.card;
    return card !== undefined && (card === ref.card || ref.card === FACE_DOWN);
  }

  /** @param {CardRef} ref */
  mayMove(ref) {
    return (
      !isFoundation(ref.pile) && this.isInPlace(ref) && ref.index >= this.lowestIndex(ref.pile)
    );
  }

  /**
   * The piles that take a card and those on it, whether or not there is room to get there.
   * @param {CardRef} ref
   */
  targets(ref) {
    return this.isInPlace(ref) ? this.#rules.targets(this.#position, ref.pile, ref.index) : [];
  }

  /**
   * The targets to show. With cells, they are those that the held cards have room to get to.
   * @param {CardRef} ref
   * @param {boolean} holdsRun Any part of the run under the card may go too.
   */
  shownTargets(ref, holdsRun) {
    const [rules, position, { pile }] = [this.#rules, this.#position, ref];
    if (!rules.cells.length || !this.isInPlace(ref)) return this.targets(ref);
    const first = holdsRun ? this.lowestIndex(pile) : ref.index;
    const parts = [...position.piles[pile].keys()].slice(first, ref.index + 1);
    return [...rules.foundations, ...rules.columns, ...rules.cells].filter((target) =>
      parts.some(
        (index) =>
          rules.targets(position, pile, index).includes(target) &&
          hasRoom(rules, position, pile, index, target),
      ),
    );
  }

  /**
   * With the run shortcut on, a column takes whichever part of the selected run fits it.
   * An empty one takes as much of what is held as can get there.
   * @param {CardRef} ref
   * @param {Pile} target
   * @param {boolean} holdsRun
   */
  partThatFits(ref, target, holdsRun) {
    if (!this.movesRuns || !isColumn(target)) return ref;
    if (!holdsRun && this.targets(ref).includes(target)) return ref;
    const start = this.lowestIndex(ref.pile);
    const index = longestPart(this.#rules, this.#position, ref.pile, start, target);
    return this.cardAt(ref.pile, index ?? ref.index) ?? ref;
  }

  /**
   * The cards that can go to a foundation or on another card. A pile that takes any card does not
   * count, or every card would. In a game with cells, the cards that lead a run count too.
   * @returns {CardRef[]}
   */
  movable() {
    const [rules, { piles }] = [this.#rules, this.#position];
    const isWorthShowing = (/** @type {CardRef} */ { pile, index }, /** @type {Pile} */ target) =>
      piles[target].length > 0 ||
      !(rules.takesAny(target) || (index === 0 && rules.areAlike(pile, target)));
    return rules.sources.flatMap((pile) =>
      piles[pile]
        .map((card, index) => ({ pile, index, card }))
        .slice(rules.cells.length ? this.lowestIndex(pile) : -1)
        .filter((ref) => this.shownTargets(ref, false).some((to) => isWorthShowing(ref, to))),
    );
  }
}
