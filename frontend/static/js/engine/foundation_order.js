/**
 * The order in which the foundations lie on the table. Any empty foundation takes any suit, so to
 * group them by suit, piles trade places. Their names in moves and states stay the same.
 */

import { SUITS } from "./cards.js";

/** @import {Pile, Position} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */

export class FoundationOrder {
  #isGrouped;

  /**
   * @param {Rules} rules
   * @param {boolean} bySuit Has no effect unless each suit fills an equal share of foundations.
   */
  constructor(rules, bySuit) {
    const { foundations } = rules;
    const [first] = foundations;
    const takes = rules.buildOf(first)?.takes;
    this.#isGrouped =
      bySuit &&
      takes?.[takes[""][0]]?.length === 1 &&
      foundations.length === rules.variant.decks * SUITS.length &&
      foundations.every((pile) => rules.areAlike(pile, first));
    this.piles = [...foundations];
  }

  /**
   * The suit of the place where a pile lies, or "" if places have none.
   * @param {Pile} pile
   */
  suitOf(pile) {
    const place = this.piles.indexOf(pile);
    if (!this.#isGrouped || place < 0) return "";
    return SUITS[Math.floor((place * SUITS.length) / this.piles.length)];
  }

  /**
   * Puts each started foundation in a place of its suit. One that is already there stays put.
   * @param {Position} position
   */
  follow(position) {
    for (const pile of [...this.piles]) {
      const [first] = position.piles[pile];
      if (first) this.assign(pile, first[1], position);
    }
  }

  /**
   * @param {Pile} pile
   * @param {string} suit
   * @param {Position} position
   * @returns {boolean} Whether the pile had to move.
   */
  assign(pile, suit, position) {
    if (["", suit].includes(this.suitOf(pile))) return false;
    const free = this.piles.findIndex(
      (other) => this.suitOf(other) === suit && position.piles[other][0]?.[1] !== suit,
    );
    if (free < 0) return false;
    this.piles[this.piles.indexOf(pile)] = this.piles[free];
    this.piles[free] = pile;
    return true;
  }
}
