/** Answers questions about a game by looking them up in the tables that the server sent. */

import { RANKS, isColumn, isFoundation, topOf } from "../cards.js";

/** @import {Card, Pile, Position, Variant} from "../types.js" */

export class Rules {
  /** @param {Variant} variant */
  constructor(variant) {
    this.variant = variant;
    this.columns = Object.keys(variant.piles).filter(isColumn);
    this.foundations = Object.keys(variant.piles).filter(isFoundation);
    this.cardCount = variant.decks * 52;
    this.longestColumn = variant.rows + RANKS.length - 1;
  }

  /** @param {Pile} pile */
  buildOf(pile) {
    return this.variant.builds[this.variant.piles[pile]];
  }

  /**
   * Whether `card` may lie on `top` in this pile.
   * @param {Pile} pile
   * @param {Card} top
   * @param {Card} card
   */
  follows(pile, top, card) {
    return this.buildOf(pile)?.takes[top]?.includes(card) ?? false;
  }

  /**
   * @param {Position} position
   * @param {Pile} pile
   * @param {Card} card
   */
  accepts(position, pile, card) {
    return this.follows(pile, topOf(position, pile), card);
  }

  /**
   * Where the card at `index` of a pile could go, foundations first.
   * @param {Position} position
   * @param {Pile} source
   */
  targets(position, source, index = position.piles[source].length - 1) {
    const cards = position.piles[source];
    if (isFoundation(source) || index < 0) return [];
    const piles =
      index === cards.length - 1 ? [...this.foundations, ...this.columns] : this.columns;
    return piles.filter((pile) => pile !== source && this.accepts(position, pile, cards[index]));
  }

  /**
   * The index at which the run on top of a pile starts.
   * @param {Position} position
   * @param {Pile} pile
   */
  runStart(position, pile) {
    const cards = position.piles[pile];
    let start = cards.length - 1;
    while (start > 0 && this.follows(pile, cards[start - 1], cards[start])) start--;
    return start;
  }

  /**
   * Whether some column would let `card` lie on `other`.
   * @param {Card} card
   * @param {Card} other
   */
  buildsOn(card, other) {
    return this.columns.some((pile) => this.follows(pile, other, card));
  }

  /**
   * Why a pile refuses what it does not take, in the server's words.
   * @param {Position} position
   * @param {Pile} pile
   */
  refusal(position, pile) {
    return (
      this.buildOf(pile)?.refusals[topOf(position, pile)] ?? "Only the stock deals to the waste"
    );
  }

  /** @param {Position} position */
  score(position) {
    return this.foundations.reduce((sum, pile) => sum + position.piles[pile].length, 0);
  }
}
