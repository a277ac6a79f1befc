/** Animates the cards from one position to the next, by comparing the two. */

import { FACE_DOWN, isCell, isColumn } from "../engine/cards.js";
import { Piece } from "./piece.js";

/** @import {Pile, Position, Rect} from "../common/types.js" */
/** @import {Scene} from "./scene.js" */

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
    /** @type {Piece[]} */
    const removed = [];
    const isRun = this.#isRunMove(position);
    for (const [pile, cards] of Object.entries(position.piles)) {
      const pieces = (this.piles[pile] ??= []);
      let kept = 0;
      while (kept < cards.length && pieces[kept]?.couldBe(cards[kept])) kept++;
      removed.push(...pieces.splice(kept).reverse());
      pieces.forEach((piece, index) => {
        piece.slideTo(scene[pile].places[index], now);
        piece.turnTo(cards[index], now);
      });
    }

    const stagger = isRun ? 0 : Math.min(STAGGER_MS, 300 / Math.max(1, removed.length));
    let arrivals = 0;
    for (const [pile, cards] of Object.entries(position.piles)) {
      const pieces = this.piles[pile];
      for (const card of cards.slice(pieces.length)) {
        const found = removed.findIndex((piece) => piece.card === card);
        const piece = found < 0 ? new Piece(FACE_DOWN, stock) : removed.splice(found, 1)[0];
        const delay = Math.min(300, arrivals++ * stagger);
        piece.flyTo(scene[pile].places[pieces.length], now, delay);
        piece.turnTo(card, now + delay);
        pieces.push(piece);
      }
    }

    for (const piece of removed) {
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
   * Fly the columns out of the stock again, row by row, and then the cells.
   * @param {Rect} stock
   * @param {number} now
   */
  deal(stock, now) {
    const columns = Object.entries(this.piles).filter(([pile]) => isColumn(pile));
    const cells = Object.entries(this.piles).filter(([pile]) => isCell(pile));
    const count = columns.flatMap(([, pieces]) => pieces).length;
    const pause = Math.min(120, DEAL_MS / count);
    [...columns, ...cells].forEach(([pile, pieces], order) => {
      pieces.forEach(({ card, place }, row) => {
        const delay = (isCell(pile) ? count + order : row * columns.length + order) * pause;
        pieces[row] = new Piece(FACE_DOWN, stock);
        pieces[row].flyTo(place, now, delay);
        pieces[row].turnTo(card, now + delay);
      });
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
