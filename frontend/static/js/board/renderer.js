/** Draws a list of sprites on the canvas. Only the area that changed is redrawn. */

import { grown, overlap, sameRect, union } from "./geometry.js";
import { PADDING } from "./sprites.js";

/** @import {Rect, Size} from "../common/types.js" */

/**
 * @typedef {object} DrawItem
 * @property {HTMLCanvasElement} image
 * @property {Rect} rect Without the sprite's padding.
 * @property {number} [angle] Radians, about its middle.
 */

export class Renderer {
  /** @type {DrawItem[]} */
  #shown = [];
  #ctx;
  #pixelRatio = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * Also wipes the canvas.
   * @param {Size} size
   * @param {number} pixelRatio
   */
  resize(size, pixelRatio) {
    this.#ctx.canvas.width = Math.round(size.w * pixelRatio);
    this.#ctx.canvas.height = Math.round(size.h * pixelRatio);
    this.#pixelRatio = pixelRatio;
    this.#shown = [];
  }

  /** @param {DrawItem[]} items Back to front. */
  render(items) {
    const changed = differences(this.#shown, items);
    this.#shown = items;
    if (changed.length === 0) return;
    const ctx = this.#ctx;
    const dirty = this.#inPixels(grown(union(changed.map(bounds)), 1));
    ctx.save();
    ctx.beginPath();
    ctx.rect(dirty.x, dirty.y, dirty.w, dirty.h);
    ctx.clip();
    ctx.clearRect(dirty.x, dirty.y, dirty.w, dirty.h);
    for (const item of items) {
      if (overlap(this.#inPixels(bounds(item)), dirty)) this.#draw(item);
    }
    ctx.restore();
  }

  /** @param {DrawItem} item */
  #draw({ image, rect, angle }) {
    const ctx = this.#ctx;
    const padding = PADDING * this.#pixelRatio;
    // A sprite shown larger or smaller than it was painted scales its padding with it.
    const paddingX = (PADDING * rect.w * this.#pixelRatio) / (image.width - 2 * padding);
    const paddingY = (PADDING * rect.h * this.#pixelRatio) / (image.height - 2 * padding);
    const whole = {
      x: rect.x - paddingX,
      y: rect.y - paddingY,
      w: rect.w + 2 * paddingX,
      h: rect.h + 2 * paddingY,
    };
    const { x, y, w, h } = this.#inPixels(whole);
    if (angle) {
      ctx.translate(x + w / 2, y + h / 2);
      ctx.rotate(angle);
      ctx.drawImage(image, -w / 2, -h / 2, w, h);
      ctx.resetTransform();
    } else if (Math.abs(w - image.width) <= 1 && Math.abs(h - image.height) <= 1) {
      ctx.drawImage(image, x, y); // Pixel for pixel, so it stays sharp.
    } else {
      ctx.drawImage(image, x, y, w, h);
    }
  }

  /** @param {Rect} rect */
  #inPixels(rect) {
    const [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map((n) =>
      Math.round(n * this.#pixelRatio),
    );
    return { x, y, w, h };
  }
}

/**
 * The area that an item may cover, with its shadow and rotation.
 * @param {DrawItem} item
 */
function bounds({ rect, angle }) {
  return grown(rect, angle ? PADDING * 2 + rect.h / 2 : PADDING * 2);
}

/**
 * The items of both lists, without the prefix and the suffix that they share.
 * @param {DrawItem[]} before
 * @param {DrawItem[]} after
 */
function differences(before, after) {
  const same = (/** @type {DrawItem} */ a, /** @type {DrawItem} */ b) =>
    a.image === b.image && a.angle === b.angle && sameRect(a.rect, b.rect);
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
