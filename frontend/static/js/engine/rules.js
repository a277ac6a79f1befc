/** Answers questions about a game by looking them up in the tables that the server sent. */

import { _ } from "../common/language.js";
import { suitName } from "../words/cards.js";
import { FACE_DOWN, NEXT, PAIR_TOTAL, RANKS, WASTE } from "./cards.js";
import { isCell, isColumn, isFoundation, topOf, valueOf } from "./cards.js";

/** @import {Card, Pile, Position, Variant} from "../common/types.js" */

const DECK_SIZE = 52;

/** @typedef {{runShortcut: boolean, cellRuns?: boolean}} RunSettings */

export class Rules {
  /** @type {Record<Pile, string>} The suit that the table keeps each grouped foundation for. */
  suits = {};

  /** @param {Variant} variant */
  constructor(variant) {
    this.variant = variant;
    this.columns = Object.keys(variant.piles).filter(isColumn);
    this.cells = Object.keys(variant.piles).filter(isCell);
    this.foundations = Object.keys(variant.piles).filter(isFoundation);
    this.hasStock = variant.stock > 0;
    this.hasWaste = this.hasStock && variant.draw.to === "waste";
    /** Whether the columns are single cards that overlap each other. */
    this.hasPlaces = this.columns[0] in variant.places;
    /** The piles that hold cards in play. */
    this.sources = [
      ...(this.hasWaste ? [WASTE] : []),
      ...this.columns,
      ...this.cells,
      ...(variant.draw.shows_next ? [NEXT] : []),
    ];
    this.hidesCards = this.hasStock || variant.face_down > 0;
    /** Whether a move does the same in every position, so that its name is enough to undo it. */
    this.isPlain =
      !(variant.face_down || variant.removes_runs || variant.draw.shows_next) &&
      variant.draw.cards === 1 &&
      variant.draw.redeals === 0;
    this.cardCount = variant.decks * DECK_SIZE;
    /** The layout reserves room for this. Only a column that wraps from Ace to King gets longer. */
    this.longestColumn = variant.rows + RANKS.length - 1;
    /** Whether piles of one kind build in both directions, so that each must show its own. */
    this.isTwoWay = [this.columns, this.foundations].some(
      (piles) => new Set(piles.map((pile) => this.buildOf(pile).direction)).size > 1,
    );
  }

  /** @param {Pile} pile */
  buildOf(pile) {
    return this.variant.builds[this.variant.piles[pile]];
  }

  /**
   * @param {Pile} pile
   * @param {Pile} other
   */
  areAlike(pile, other) {
    return this.buildOf(pile) === this.buildOf(other);
  }

  /**
   * How a pile builds, if that sets it apart from others of its kind.
   * @param {Pile} pile
   */
  ownRule(pile) {
    const suit = suitName(this.suits[pile]);
    if (suit) {
      const isUp = this.buildOf(pile).direction === "up";
      return isUp ? _("up in %(suit)s", { suit }) : _("down in %(suit)s", { suit });
    }
    const kind = [this.columns, this.foundations].find((piles) => piles.includes(pile));
    return kind?.some((other) => !this.areAlike(pile, other)) ? this.buildOf(pile).summary : "";
  }

  /**
   * Whether `card` may lie on `top` in this pile.
   * @param {Pile} pile
   * @param {Card} top
   * @param {Card} card
   */
  follows(pile, top, card) {
    if (!top && this.suits[pile] && this.suits[pile] !== card[1]) return false;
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
   * Whether a pile takes these cards, one after another.
   * @param {Position} position
   * @param {Pile} pile
   * @param {Card[]} cards
   */
  acceptsAll(position, pile, cards) {
    return cards.every((card, n) =>
      this.follows(pile, cards[n - 1] ?? topOf(position, pile), card),
    );
  }

  /**
   * Where the card at `index` of a pile could go with those on it, foundations first.
   * A column that builds the other way takes them top card first. A pair's other pile counts too.
   * @param {Position} position
   * @param {Pile} source
   */
  targets(position, source, index = position.piles[source].length - 1) {
    const cards = position.piles[source];
    if (index < 0 || !this.gives(source) || this.isCovered(position, source)) return [];
    const [held, lifts] = [cards.slice(index), this.variant.lifts !== "card"];
    if (lifts && index < this.liftStart(position, source)) return [];
    const cells = isCell(source) ? [] : this.cells;
    const forOne = [...this.foundations, ...this.columns, ...cells, WASTE];
    const piles = held.length > 1 || isFoundation(source) ? this.columns : forOne;
    const orders = lifts ? [[held[0]]] : [held, [...held].reverse()];
    const takers = piles.filter(
      (pile) => pile !== source && orders.some((run) => this.acceptsAll(position, pile, run)),
    );
    if (!this.variant.removes_pairs || held.length > 1) return takers;
    const isPartner = (/** @type {Pile} */ pile) =>
      this.arePair(held[0], topOf(position, pile)) && !this.isCovered(position, pile);
    return [...takers, ...this.sources.filter(isPartner)];
  }

  /**
   * Whether a pile's top card may ever leave it.
   * @param {Pile} pile
   */
  gives(pile) {
    if (isFoundation(pile)) return this.variant.foundations_give;
    return pile !== WASTE || this.variant.removes_pairs || !this.isClosed(this.columns[0]);
  }

  /**
   * @param {Card} card
   * @param {Card} other
   */
  arePair(card, other) {
    const [one, two] = [valueOf(card), valueOf(other)];
    return this.variant.removes_pairs && one * two > 0 && one + two === PAIR_TOTAL;
  }

  /**
   * Whether a pile's top card has been turned up, but the server has yet to name it.
   * @param {Position} position
   * @param {Pile} pile
   */
  isTurning(position, pile) {
    return topOf(position, pile) === FACE_DOWN && !this.isCovered(position, pile);
  }

  /**
   * The targets that are real choices: of cells, or foundations with one rule, only the first.
   * @param {Pile[]} targets
   */
  choices(targets) {
    const first = (/** @type {Pile} */ pile) => targets.find((each) => this.areAlike(each, pile));
    return targets.filter((pile) => isColumn(pile) || first(pile) === pile);
  }

  /**
   * Whether any card can start this pile.
   * @param {Pile} pile
   */
  takesAny(pile) {
    return this.buildOf(pile).takes[""].length === DECK_SIZE;
  }

  /**
   * Whether the player's run shortcut is on. Games with cells have a setting of their own.
   * @param {RunSettings} settings
   */
  movesRuns({ runShortcut, cellRuns = false }) {
    return this.variant.lifts === "card" && (this.cells.length ? cellRuns : runShortcut);
  }

  /**
   * The index at which the run on top of a pile starts.
   * @param {Position} position
   * @param {Pile} pile
   */
  runStart(position, pile) {
    return this.liftStart(position, pile, "run");
  }

  /**
   * The index of the lowest card that the rules let leave a pile, with those on it, in one move.
   * @param {Position} position
   * @param {Pile} pile
   */
  liftStart(position, pile, lifts = this.variant.lifts) {
    const cards = position.piles[pile];
    let start = cards.length - 1;
    if (lifts === "card" || !isColumn(pile)) return start;
    const holds = (/** @type {Card} */ under, /** @type {Card} */ card) =>
      lifts === "any"
        ? under !== FACE_DOWN && card !== FACE_DOWN
        : this.follows(pile, under, card) && (lifts === "run" || under[1] === card[1]);
    while (start > 0 && holds(cards[start - 1], cards[start])) start--;
    return start;
  }

  /**
   * Whether another pile's card still overlaps this one's.
   * @param {Position} position
   * @param {Pile} pile
   */
  isCovered(position, pile) {
    return this.variant.covered_by[pile]?.some((each) => position.piles[each].length) ?? false;
  }

  /**
   * Whether a pile never takes a card.
   * @param {Pile} pile
   */
  isClosed(pile) {
    return !this.buildOf(pile)?.takes[""].length;
  }

  /**
   * How often the waste may still be turned over.
   * @param {Position} position
   */
  redealsLeft({ redeals = 0 }) {
    return (this.variant.draw.redeals ?? Infinity) - redeals;
  }

  /**
   * Whether a draw would now turn the waste over.
   * @param {Position} position
   */
  canRedeal(position) {
    const { stock, piles } = position;
    const isEmpty = !stock && !piles[NEXT]?.length;
    return isEmpty && piles[WASTE].length > 0 && this.redealsLeft(position) > 0;
  }

  /**
   * Whether some column, or the waste, would let `card` lie on `other`.
   * @param {Card} card
   * @param {Card} other
   */
  buildsOn(card, other) {
    return [...this.columns, WASTE].some((pile) => this.follows(pile, other, card));
  }

  /**
   * Why a pile refuses what it does not take, in the server's words.
   * @param {Position} position
   * @param {Pile} pile
   */
  refusal(position, pile) {
    const refusals = this.buildOf(pile)?.refusals ?? {};
    return (
      refusals[topOf(position, pile)] ?? refusals[""] ?? _("Only the stock deals to the waste")
    );
  }

  /** @param {Position} position */
  score(position) {
    const count = (/** @type {Pile[]} */ piles) =>
      piles.reduce((sum, pile) => sum + position.piles[pile].length, 0);
    const { clears_columns, goal } = this.variant;
    return clears_columns ? goal - count(this.columns) : count(this.foundations);
  }
}
