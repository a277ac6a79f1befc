/**
 * Dragged cards, on a small canvas of their own, and a ring on the pile they would land on. The
 * browser slides both over the table, so a drag never repaints or uploads the large canvas.
 */

import { grown, union } from "./geometry.js";
import { Painter } from "./renderer.js";
import { BLEED } from "./sprites.js";

/** @import {Rect} from "../common/types.js" */
/** @import {Stamp} from "./renderer.js" */

export class Carrier {
  #canvas = document.createElement("canvas");
  #ring = document.createElement("div");
  #painter = new Painter(this.#canvas);
  #box = { x: 0, y: 0, w: 0, h: 0 };
  #density = 1;

  /** @param {HTMLCanvasElement} table */
  constructor(table) {
    this.#canvas.className = "carried";
    this.#ring.className = "aimed";
    this.#canvas.hidden = this.#ring.hidden = true;
    this.#canvas.ariaHidden = "true";
    table.after(this.#ring, this.#canvas);
  }

  /**
   * @param {Stamp[]} stamps Placed from the corner of the first card. None hides the carrier.
   * @param {number} density
   */
  show(stamps, density) {
    this.#canvas.hidden = stamps.length === 0;
    if (stamps.length === 0) return;
    const box = grown(union(stamps.map((stamp) => stamp.rect)), BLEED);
    if (box.w !== this.#box.w || box.h !== this.#box.h || density !== this.#density) {
      this.#painter.resize(box, density);
      const { width, height, style } = this.#canvas;
      Object.assign(style, { width: `${width / density}px`, height: `${height / density}px` });
    }
    [this.#box, this.#density] = [box, density];
    const inBox = (/** @type {Rect} */ rect) => ({ ...rect, x: rect.x - box.x, y: rect.y - box.y });
    this.#painter.paint(stamps.map(({ image, rect }) => ({ image, rect: inBox(rect) })));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    // On whole device pixels, or the cards would blur.
    const snap = (/** @type {number} */ n) =>
      Math.round((n - BLEED) * this.#density) / this.#density;
    this.#canvas.style.transform = `translate(${snap(x)}px, ${snap(y)}px)`;
  }

  /** @param {Rect | undefined} rect */
  aimAt(rect) {
    this.#ring.hidden = !rect;
    if (!rect) return;
    const transform = `translate(${rect.x}px, ${rect.y}px)`;
    Object.assign(this.#ring.style, { transform, width: `${rect.w}px`, height: `${rect.h}px` });
  }
}
