/** Cards and piles: their codes, and what people call them. */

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

/** @type {Record<string, string>} */
const WORDS = {
  A: "Ace",
  T: "10",
  J: "Jack",
  Q: "Queen",
  K: "King",
  S: "spades",
  H: "hearts",
  C: "clubs",
  D: "diamonds",
};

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

/** @param {string} card A card, or a rank alone. */
export const rankLabel = (card) => (card[0] === "T" ? "10" : card[0]);

/** @param {string} letter A rank or a suit. */
export const wordFor = (letter) => WORDS[letter] ?? letter;

/** @param {Card} card */
export const cardName = (card) =>
  card === FACE_DOWN ? "a face-down card" : `${wordFor(card[0])} of ${wordFor(card[1])}`;

/** @type {Pile[]} The foundations as they lie on the table, while they are grouped by suit. */
let grouped = [];

/** @param {Pile[]} piles People then number them by where they lie. */
export function setGroupedFoundations(piles) {
  grouped = piles;
}

/** @param {Pile} pile */
export const isGrouped = (pile) => grouped.includes(pile);

/** @type {Record<Pile, string>} */
let ownNames = {};

/** @param {Record<Pile, string>} names For the piles that the game on this page names its own way. */
export function setPileNames(names) {
  ownNames = names;
}

/** @param {Pile} pile */
export function pileName(pile) {
  if (ownNames[pile]) return ownNames[pile];
  if (pile === NEXT) return "top of the stock";
  if (isColumn(pile)) return `column ${pile.slice(1)}`;
  if (isCell(pile)) return `cell ${pile.slice(1)}`;
  if (isFoundation(pile)) return `foundation ${grouped.indexOf(pile) + 1 || pile.slice(1)}`;
  return pile === WASTE ? "waste" : "stock";
}

/** @param {Pile} pile Its name within a sentence. */
export const thePile = (pile) => pileName(pile).replace(/^\D+$/, "the $&");

/** @param {Card[]} cards The lowest of some cards that move together, and how many lie on it. */
export const groupName = ([card, ...others]) =>
  cardName(card) + (others.length ? ` and ${others.length} more` : "");
