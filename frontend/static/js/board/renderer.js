/** Puts a list of sprites on the canvas, touching only the part that differs from the last list. */

import { grown, overlap, sameRect, union } from "./geometry.js";
import { BLEED } from "./sprites.js";

/** @import {Rect, Size} from "../common/types.js" */

/**
 * @typedef {object} Stamp
 * @property {HTMLCanvasElement} image
 * @property {Rect} rect Without the sprite's bleed.
 * @property {number} [turn] Radians, about its middle.
 */

export class Painter {
  /** @type {Stamp[]} */
  #shown = [];
  #pen;
  #density = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * Also wipes the canvas.
   * @param {Size} size
   * @param {number} density
   */
  resize(size, density) {
    this.#pen.canvas.width = Math.round(size.w * density);
    this.#pen.canvas.height = Math.round(size.h * density);
    this.#density = density;
    this.#shown = [];
  }

  /** @param {Stamp[]} stamps Back to front. */
  paint(stamps) {
    const changed = differences(this.#shown, stamps);
    this.#shown = stamps;
    if (changed.length === 0) return;
    const pen = this.#pen;
    const dirty = this.#inPixels(grown(union(changed.map(reach)), 1));
    pen.save();
    pen.beginPath();
    pen.rect(dirty.x, dirty.y, dirty.w, dirty.h);
    pen.clip();
    pen.clearRect(dirty.x, dirty.y, dirty.w, dirty.h);
    for (const stamp of stamps) {
      if (overlap(this.#inPixels(reach(stamp)), dirty)) this.#stamp(stamp);
    }
    pen.restore();
  }

  /** @param {Stamp} stamp */
  #stamp({ image, rect, turn }) {
    const pen = this.#pen;
    const bleed = BLEED * this.#density;
    // A sprite shown larger or smaller than it was painted scales its bleed with it.
    const bleedX = (BLEED * rect.w * this.#density) / (image.width - 2 * bleed);
    const bleedY = (BLEED * rect.h * this.#density) / (image.height - 2 * bleed);
    const whole = {
      x: rect.x - bleedX,
      y: rect.y - bleedY,
      w: rect.w + 2 * bleedX,
      h: rect.h + 2 * bleedY,
    };
    const { x, y, w, h } = this.#inPixels(whole);
    if (turn) {
      pen.translate(x + w / 2, y + h / 2);
      pen.rotate(turn);
      pen.drawImage(image, -w / 2, -h / 2, w, h);
      pen.resetTransform();
    } else if (Math.abs(w - image.width) <= 1 && Math.abs(h - image.height) <= 1) {
      pen.drawImage(image, x, y); // Pixel for pixel, so it stays sharp.
    } else {
      pen.drawImage(image, x, y, w, h);
    }
  }

  /** @param {Rect} rect */
  #inPixels(rect) {
    const [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map((n) => Math.round(n * this.#density));
    return { x, y, w, h };
  }
}

/**
 * Everything that a stamp might touch.
 * @param {Stamp} stamp
 */
function reach({ rect, turn }) {
  return grown(rect, turn ? BLEED * 2 + rect.h / 2 : BLEED * 2);
}

/**
 * The stamps of both lists that lie between their common start and their common end.
 * @param {Stamp[]} before
 * @param {Stamp[]} after
 */
function differences(before, after) {
  const same = (/** @type {Stamp} */ a, /** @type {Stamp} */ b) =>
    a.image === b.image && a.turn === b.turn && sameRect(a.rect, b.rect);
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && same(before[start], after[start])) start++;
  let end = 0;
  while (
    start + end < shortest &&
    same(before[before.length - 1 - end], after[after.length - 1 - end])
  ) {
    end++;
  }
  return [...before.slice(start, before.length - end), ...after.slice(start, after.length - end)];
}
