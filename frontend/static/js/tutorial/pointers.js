/** Points a learner at the table: an arrow, a name on each kind of pile, and shade on the rest. */

import { grown, union } from "../board/geometry.js";
import { find, findAll } from "../common/dom.js";
import { DRAW, STOCK, WASTE } from "../engine/cards.js";
import { HintArrow } from "../hints/arrow.js";

/** @import {Board} from "../board/board.js" */
/** @import {Move, Pile, Rect} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

const GAP = 6; // Between a label and its piles.

export class Pointers {
  /** @type {Pile[]} Those of the move that is shown. */
  #piles = [];
  #arrow;
  #board;
  /** @type {Record<string, Pile[]>} */
  #parts;

  /**
   * @param {Board} board
   * @param {Rules} rules
   */
  constructor(board, { columns, cells, foundations }) {
    this.#board = board;
    this.#arrow = new HintArrow(board);
    this.#parts = { foundations, columns, cells, waste: [WASTE], stock: [STOCK] };
    board.addEventListener("arranged", () => this.#draw());
  }

  /** @param {Move | undefined} move */
  show(move) {
    this.#piles = move === DRAW ? [STOCK, WASTE] : (move?.split("-") ?? []);
    this.#arrow.show(move);
    this.#draw();
  }

  #draw() {
    const { scene, canvas } = this.#board;
    const lit = this.#piles.map((pile) => grown(scene[pile].places.at(-1) ?? scene[pile].slot, 2));
    const table = `M0 0H${canvas.clientWidth}V${canvas.clientHeight}H0Z`;
    find("#spotlight path").setAttribute("d", lit.length ? table + lit.map(rounded).join("") : "");
    for (const label of findAll("#pile-labels span")) this.#place(label);
  }

  /** @param {HTMLElement} label */
  #place(label) {
    const { scene, layout, canvas } = this.#board;
    const part = label.dataset.part ?? "";
    const piles = this.#parts[part];
    label.classList.toggle(
      "lit",
      piles.some((pile) => this.#piles.includes(pile)),
    );
    const { x, y, w, h } = union(
      piles.flatMap((pile) => [scene[pile].slot, ...scene[pile].places]),
    );
    const [width, height] = [label.offsetWidth, label.offsetHeight];
    let top = y - GAP - height;
    if (part === "columns") top = Math.min(y + h + GAP, canvas.clientHeight - height);
    // Other piles may lie just under these, so their label lies on their own slots.
    if (part === "foundations" || part === "cells")
      top = h > w ? y + (h - height) / 2 : y + h - height + 2;
    // A label that is wider than the waste juts out on the side away from the stock.
    const jut = part === "waste" ? Math.max(0, width - w + GAP) : 0;
    const wanted = x + (w - width) / 2 + (layout.leftHanded ? jut : -jut);
    const left = Math.min(Math.max(2, wanted), canvas.clientWidth - width - 2);
    Object.assign(label.style, { left: `${left}px`, top: `${Math.max(0, top)}px` });
  }
}

/** @param {Rect} rect */
function rounded({ x, y, w, h }) {
  const r = w * 0.08 + 2;
  const corner = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const [across, down] = [w - 2 * r, h - 2 * r];
  return (
    `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`
  );
}
