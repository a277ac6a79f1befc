/** Animates the cards from one position to the next, by comparing the two. */

import { FACE_DOWN, isColumn, isFoundation } from "../engine/cards.js";
import { between, sameRect } from "./geometry.js";

/** @import {Card, Pile, Position, Rect} from "../common/types.js" */
/** @import {Place, Scene} from "./scene.js" */

/** @typedef {{pile: Pile, index: number, piece: Piece}} Departure */
/** @typedef {{pile: Pile, index: number, card: Card, from?: Departure}} Arrival */

const DEAL_MS = 650;
const STAGGER_MS = 35;
const FLIP_MS = 170;
const SHAKE_MS = 320;
const SLIDE_MS = 140;

/** One card on the board, with its destination and its running animations. */
export class Piece {
  /** @type {{from: Rect, start: number, duration: number, isFlight: boolean} | undefined} */
  #motion;
  /** @type {{from: Card, start: number} | undefined} */
  #flip;
  #shakeStart = -Infinity;

  /** @type {Rect | undefined} Where it is while it is being dragged. */
  dragged;

  /**
   * @param {Card} card
   * @param {Place} place
   */
  constructor(card, place) {
    this.card = card;
    this.place = place;
    /** The place that it last flew from. It keeps that face until it leaves. */
    this.waitingPlace = place;
  }

  /** When it starts to move to another pile. Undefined if it is at rest in its pile. */
  get flightStart() {
    return this.#motion?.isFlight ? this.#motion.start : undefined;
  }

  get isMoving() {
    return Boolean(this.#motion || this.#flip) || this.#shakeStart > -Infinity;
  }

  /**
   * To another pile, over the other cards.
   * @param {Place} place
   * @param {number} now
   */
  flyTo(place, now, delay = 0) {
    const from = this.#rectAt(now);
    const distance = Math.hypot(place.x - from.x, place.y - from.y);
    const duration = Math.min(300, 110 + 6 * Math.sqrt(distance));
    this.#motion = { from, start: now + delay, duration, isFlight: true };
    this.dragged = undefined;
    this.waitingPlace = this.place;
    this.place = place;
  }

  /**
   * Within its pile, when the pile's spacing changes.
   * @param {Place} place
   * @param {number} now
   */
  slideTo(place, now) {
    if (!this.#motion?.isFlight && !sameRect(place, this.place)) {
      this.#motion = { from: this.#rectAt(now), start: now, duration: SLIDE_MS, isFlight: false };
    }
    this.place = place;
  }

  /**
   * @param {Card} card
   * @param {number} start
   */
  turnTo(card, start) {
    if (card === this.card) return;
    this.#flip = { from: this.card, start: Math.max(start, this.flightStart ?? 0) };
    this.card = card;
  }

  /** @param {number} now */
  shake(now) {
    this.#shakeStart = now;
  }

  /** End every motion at once. */
  finishAnimations() {
    this.#motion = this.#flip = undefined;
    this.#shakeStart = -Infinity;
  }

  /**
   * Drop the motions that have ended.
   * @param {number} now
   */
  advance(now) {
    if (this.#motion && now >= this.#motion.start + this.#motion.duration) this.#motion = undefined;
    if (this.#flip && now >= this.#flip.start + FLIP_MS) this.#flip = undefined;
    if (now >= this.#shakeStart + SHAKE_MS) this.#shakeStart = -Infinity;
  }

  /**
   * @param {number} now
   * @returns {{card: Card, rect: Rect}}
   */
  poseAt(now) {
    let { card } = this;
    let rect = this.#rectAt(now);
    if (this.#flip) {
      const share = Math.max(0, (now - this.#flip.start) / FLIP_MS);
      const w = rect.w * Math.max(0.04, Math.abs(Math.cos(share * Math.PI)));
      rect = { ...rect, x: rect.x + (rect.w - w) / 2, w };
      if (share < 0.5) card = this.#flip.from;
    }
    if (this.#shakeStart > -Infinity) {
      const share = Math.max(0, (now - this.#shakeStart) / SHAKE_MS);
      rect = {
        ...rect,
        x: rect.x + Math.sin(share * 6 * Math.PI) * (1 - share) * (3 + rect.w * 0.04),
      };
    }
    return { card, rect };
  }

  /** @param {number} now */
  #rectAt(now) {
    if (this.dragged) return this.dragged;
    if (!this.#motion) return this.place;
    const share = Math.min(1, Math.max(0, (now - this.#motion.start) / this.#motion.duration));
    return between(this.#motion.from, this.place, 1 - (1 - share) ** 3);
  }
}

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

    const unmatched = match(departures, arrivals);
    const moved = arrivals.flat().filter(({ pile, from }) => from?.pile !== pile);
    // Cards that go from one column to another in the same order fly as one.
    const isRun = moved.every(
      ({ pile, index, from }) =>
        from &&
        [pile, from.pile].every(isColumn) &&
        pile === moved[0].pile &&
        from.pile === moved[0].from?.pile &&
        from.index - moved[0].from.index === index - moved[0].index,
    );
    const stagger = isRun ? 0 : Math.min(STAGGER_MS, 300 / moved.length);
    let flights = 0;
    for (const group of arrivals) {
      // A run leaves for its foundation from the Ace, which lies on top of it.
      const isFinished = group[0]?.card[0] === "K" && isFoundation(group[0].pile);
      for (const { pile, index, card, from } of isFinished ? group.reverse() : group) {
        const piece = (this.piles[pile][index] = from?.piece ?? new Piece(FACE_DOWN, stock));
        const place = scene[pile].places[index];
        if (from?.pile === pile && from.index === index) piece.slideTo(place, now);
        else piece.flyTo(place, now, flights++ * stagger);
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
  /** @type {((from: Departure, to: Arrival) => boolean)[]} The surest first. */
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
