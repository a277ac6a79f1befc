/** What a player can pick up from a position, and where it can go. */

import { FACE_DOWN, isColumn, isFoundation } from "./cards.js";
import { bestTarget, hasRoom, longestPart } from "./plans.js";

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
    /** Whether the rules themselves move several cards as one. */
    this.lifts = rules.variant.lifts !== "card";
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
    return this.#rules.liftStart(this.#position, pile, this.movesRuns ? "run" : undefined);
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
    const isFree = this.#rules.gives(ref.pile) && !this.#rules.isCovered(this.#position, ref.pile);
    return isFree && this.isInPlace(ref) && ref.index >= this.lowestIndex(ref.pile);
  }

  /**
   * Whether a card can only ever go to one pile, so that picking it up is playing it.
   * @param {CardRef} ref
   */
  hasOneWay(ref) {
    const { clears_columns, removes_pairs } = this.#rules.variant;
    return removes_pairs ? this.targets(ref).some(isFoundation) : clears_columns;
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
   * @param {number} [first] The cards under `ref`, down to this index, may go too.
   */
  shownTargets(ref, first = ref.index) {
    const [rules, position, { pile }] = [this.#rules, this.#position, ref];
    if (!(rules.cells.length || this.lifts) || !this.isInPlace(ref)) return this.targets(ref);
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
   * Where runs move, a column takes whichever part of the selected run fits it.
   * An empty one takes as much of what is held as can get there.
   * @param {CardRef} ref
   * @param {Pile} target
   * @param {number} first As in `shownTargets`.
   */
  partThatFits(ref, target, first) {
    if (!(this.movesRuns || this.lifts) || !isColumn(target)) return ref;
    if (first === ref.index && this.targets(ref).includes(target)) return ref;
    const isHeld = first < ref.index;
    // Cards that merely lie on each other are no run, so only those that are held may go.
    if (this.#rules.variant.lifts === "any" && !isHeld) return ref;
    const start = isHeld ? first : this.lowestIndex(ref.pile);
    const index = longestPart(this.#rules, this.#position, ref.pile, start, target);
    return this.cardAt(ref.pile, index ?? ref.index) ?? ref;
  }

  /**
   * What to move when no target is named: a top card that scores, else the most cards that can go.
   * @param {CardRef} ref
   * @param {number} first As in `shownTargets`.
   */
  bestPart(ref, first) {
    if (!this.lifts || this.targets(ref).some(isFoundation)) return ref;
    const index = [...Array(ref.index + 1).keys()]
      .slice(first)
      .find((each) => bestTarget(this.#rules, this.#position, ref.pile, each));
    return this.cardAt(ref.pile, index ?? ref.index) ?? ref;
  }

  /**
   * The cards that can go to a foundation or on another card. A pile that takes any card does not
   * count, or every card would. Where runs move, the cards that lead one count too.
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
        .slice(rules.cells.length || this.lifts ? this.lowestIndex(pile) : -1)
        .filter((ref) => this.shownTargets(ref).some((to) => isWorthShowing(ref, to))),
    );
  }
}
