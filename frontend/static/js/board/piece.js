/** One card on the board, with its destination and its running animations. */

import { FACE_DOWN } from "../engine/cards.js";
import { between, sameRect } from "./geometry.js";

/** @import {Card, Rect} from "../common/types.js" */
/** @import {Place} from "./scene.js" */

const FLIP_MS = 170;
const SHAKE_MS = 320;
const SLIDE_MS = 140;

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
