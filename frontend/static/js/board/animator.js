/** Animates the cards from one position to the next, by comparing the two. */

import { FACE_DOWN, isColumn, isFoundation } from "../engine/cards.js";
import { Piece } from "./piece.js";

/** @import {Card, Pile, Position, Rect} from "../common/types.js" */
/** @import {Scene} from "./scene.js" */

/** @typedef {{pile: Pile, index: number, piece: Piece}} Departure */
/** @typedef {{pile: Pile, index: number, card: Card, from?: Departure}} Arrival */

const DEAL_MS = 650;
const STAGGER_MS = 35;

export class Animator {
  /** @type {Record<Pile, Piece[]>} */
  piles = {};
  /** @type {Piece[]} On their way back to the stock. */
  leaving = [];

  get pieces() {
    return [...Object.values(this.piles).flat(), ...this.leaving];
  }

  /**
   * Send each piece to its place in a new position.
   * @param {Position} position
   * @param {Scene} scene
   * @param {Rect} stock Where new cards come from, and where the others go back to.
   * @param {number} now
   */
  animateTo(position, scene, stock, now) {
    const isRun = this.#isRunMove(position);
    /** @type {Departure[][]} */
    const departures = [];
    /** @type {Arrival[][]} */
    const arrivals = [];
    for (const [pile, cards] of Object.entries(position.piles)) {
      const pieces = (this.piles[pile] ??= []);
      let kept = 0;
      while (kept < cards.length && [cards[kept], FACE_DOWN].includes(pieces[kept]?.card)) kept++;
      departures.push(pieces.splice(kept).map((piece, n) => ({ pile, index: kept + n, piece })));
      arrivals.push(cards.slice(kept).map((card, n) => ({ pile, index: kept + n, card })));
      pieces.forEach((piece, index) => {
        piece.slideTo(scene[pile].places[index], now);
        piece.turnTo(cards[index], now);
      });
    }

    const stagger = isRun ? 0 : Math.min(STAGGER_MS, 300 / Math.max(1, departures.flat().length));
    const unmatched = match(departures, arrivals);
    let flights = 0;
    for (const group of arrivals) {
      // A run leaves for its foundation from the Ace, which lies on top of it.
      const isFinished = group[0]?.card[0] === "K" && isFoundation(group[0].pile);
      for (const { pile, index, card, from } of isFinished ? group.reverse() : group) {
        const piece = (this.piles[pile][index] = from?.piece ?? new Piece(FACE_DOWN, stock));
        const place = scene[pile].places[index];
        if (from?.pile === pile && from.index === index) piece.slideTo(place, now);
        else piece.flyTo(place, now, Math.min(300, flights++ * stagger));
        piece.turnTo(card, now);
      }
    }

    for (const { piece } of unmatched) {
      piece.flyTo(stock, now);
      piece.turnTo(FACE_DOWN, now);
      this.leaving.push(piece);
    }
  }

  /**
   * Whether the cards of one column have gone to another in the same order. They then fly as one.
   * @param {Position} position
   */
  #isRunMove({ piles }) {
    const changed = Object.keys(this.piles).filter(
      (pile) => this.piles[pile].length !== piles[pile].length,
    );
    const [one, other] = changed.map((pile) => {
      const [before, after] = [this.piles[pile].map(({ card }) => card), piles[pile]];
      return String([...before.slice(after.length), ...after.slice(before.length)]);
    });
    return changed.length === 2 && changed.every(isColumn) && one === other;
  }

  /**
   * Fly the columns out of the stock again, row by row, and then the other piles.
   * @param {Rect} stock
   * @param {number} now
   */
  deal(stock, now) {
    const cards = Object.entries(this.piles).flatMap(([pile, pieces]) =>
      pieces.map((_, row) => ({ pieces, row, turn: isColumn(pile) ? row : Number.MAX_VALUE })),
    );
    const pause = Math.min(120, DEAL_MS / cards.length);
    cards.sort((one, other) => one.turn - other.turn);
    cards.forEach(({ pieces, row }, order) => {
      const { card, place } = pieces[row];
      pieces[row] = new Piece(FACE_DOWN, stock);
      pieces[row].flyTo(place, now, order * pause);
      pieces[row].turnTo(card, now);
    });
  }

  /**
   * @param {number} now
   * @returns {boolean} Whether anything still moves.
   */
  advance(now) {
    const { pieces } = this;
    for (const piece of pieces) piece.advance(now);
    this.leaving = this.leaving.filter((piece) => piece.isMoving);
    return pieces.some((piece) => piece.isMoving);
  }

  finishAnimations() {
    for (const piece of this.pieces) piece.finishAnimations();
    this.leaving = [];
  }
}

/**
 * Gives each arrival the piece that it comes from, unless it comes from the stock. The longest
 * groups are matched first, so that a run never loses a card to a twin that was dealt with it.
 * @param {Departure[][]} departures By pile.
 * @param {Arrival[][]} arrivals
 * @returns {Departure[]} Those that go to the stock.
 */
function match(departures, arrivals) {
  const byLength = (/** @type {unknown[]} */ a, /** @type {unknown[]} */ b) => b.length - a.length;
  const left = [...departures].sort(byLength).flat();
  const wanted = [...arrivals].sort(byLength).flat();
  /** @type {((from: Departure, to: Arrival) => boolean)[]} From the surest to the least sure. */
  const tests = [
    (from, to) => from.pile !== to.pile && from.piece.card === to.card,
    (from, to) => from.pile === to.pile && from.index === to.index && to.card === FACE_DOWN,
    ({ piece }, { card }) => piece.card === card,
    ({ piece }, { card }) => piece.card === FACE_DOWN || card === FACE_DOWN,
  ];
  for (const test of tests) {
    for (const arrival of wanted.filter(({ from }) => !from)) {
      const found = left.findIndex((departure) => test(departure, arrival));
      if (found >= 0) [arrival.from] = left.splice(found, 1);
    }
  }
  return left;
}
