/**
 * Dragged cards, on a small canvas of their own, and a ring on the pile they would land on. The
 * browser moves both over the table, so a drag never repaints or uploads the large canvas.
 */

import { grown, union } from "./geometry.js";
import { Renderer } from "./renderer.js";
import { PADDING } from "./sprites.js";

/** @import {Rect} from "../common/types.js" */
/** @import {DrawItem} from "./renderer.js" */

export class DragLayer {
  #canvas = document.createElement("canvas");
  #ring = document.createElement("div");
  #renderer = new Renderer(this.#canvas);
  #box = { x: 0, y: 0, w: 0, h: 0 };
  #pixelRatio = 1;

  /** @param {HTMLCanvasElement} table */
  constructor(table) {
    this.#canvas.className = "dragged";
    this.#ring.className = "drop-target";
    this.#canvas.hidden = this.#ring.hidden = true;
    this.#canvas.ariaHidden = "true";
    table.after(this.#ring, this.#canvas);
  }

  /**
   * @param {DrawItem[]} items Placed from the corner of the first card. If empty, it is hidden.
   * @param {number} pixelRatio
   */
  show(items, pixelRatio) {
    this.#canvas.hidden = items.length === 0;
    if (items.length === 0) return;
    const box = grown(union(items.map((item) => item.rect)), PADDING);
    if (box.w !== this.#box.w || box.h !== this.#box.h || pixelRatio !== this.#pixelRatio) {
      this.#renderer.resize(box, pixelRatio);
      const { width, height, style } = this.#canvas;
      Object.assign(style, {
        width: `${width / pixelRatio}px`,
        height: `${height / pixelRatio}px`,
      });
    }
    [this.#box, this.#pixelRatio] = [box, pixelRatio];
    const inBox = (/** @type {Rect} */ rect) => ({ ...rect, x: rect.x - box.x, y: rect.y - box.y });
    this.#renderer.render(items.map(({ image, rect }) => ({ image, rect: inBox(rect) })));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    // On whole device pixels, or the cards would blur.
    const snap = (/** @type {number} */ n) =>
      Math.round((n - PADDING) * this.#pixelRatio) / this.#pixelRatio;
    this.#canvas.style.transform = `translate(${snap(x)}px, ${snap(y)}px)`;
  }

  /** @param {Rect | undefined} rect */
  showDropTarget(rect) {
    this.#ring.hidden = !rect;
    if (!rect) return;
    const transform = `translate(${rect.x}px, ${rect.y}px)`;
    Object.assign(this.#ring.style, { transform, width: `${rect.w}px`, height: `${rect.h}px` });
  }
}
