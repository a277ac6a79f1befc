/** Cards and piles: their codes. `words/` has what people call them. */

/** @import {Card, Move, Pile, Position} from "../common/types.js" */

export const RANKS = "A23456789TJQK";
export const SUITS = "SHCD";
export const PAIR_TOTAL = 13;
export const STOCK = "stock";
export const WASTE = "w";
export const DRAW = "d";
/** The stock's next card, in a game where it lies face up. */
export const NEXT = "s";

/** A card that lies face down, or one that is turning up and that the server has yet to name. */
export const FACE_DOWN = "??";

/** @param {Pile} pile */
export const isColumn = (pile) => pile[0] === "t";

/** @param {Pile} pile */
export const isCell = (pile) => pile[0] === "c";

/** @param {Pile} pile */
export const isFoundation = (pile) => pile[0] === "f";

/**
 * The top card, or "" for an empty pile.
 * @param {Position} position
 * @param {Pile} pile
 */
export const topOf = (position, pile) => position.piles[pile].at(-1) ?? "";

/**
 * The parts of a move other than a draw. A pair's second pile is its `target`.
 * @param {Move} move
 */
export function splitMove(move) {
  const [source, target = "", cards = 1] = move.split(/[-+:]/);
  return { source, target, cards: Number(cards), isPair: move.includes("+") };
}

/** @param {Card} card From 1 for an Ace to 13 for a King. */
export const valueOf = (card) => RANKS.indexOf(card[0]) + 1;
