/** Shows a hint on the board. The arrow is an SVG overlay, so the canvas is not redrawn for it. */

import { find, findAll } from "../common/dom.js";
import { DRAW, NEXT, STOCK, WASTE, splitMove } from "../engine/cards.js";

/** @import {Board} from "../board/board.js" */
/** @import {Highlight} from "../board/frame.js" */
/** @import {Move, Pile, Position} from "../common/types.js" */

export class HintArrow {
  /** @type {Move | undefined} */
  #move;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.addEventListener("arranged", () => this.#draw());
  }

  /** @param {Move | undefined} move */
  show(move) {
    this.#move = move;
    if (move) this.#board.prepare(move);
    find("#hint-arrow").toggleAttribute("hidden", !move);
    this.#draw();
  }

  #draw() {
    if (!this.#move) return;
    const { source, target, cards } = splitMove(this.#move === DRAW ? this.#drawn() : this.#move);
    const [from, to] = [this.#anchor(source, cards), this.#anchor(target, 1)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    // It bows downwards, away from the indices of the cards that it passes.
    const bow = Math.min(0.3, 40 / length) * (to.x < from.x ? -1 : 1);
    const bend = {
      x: (from.x + to.x) / 2 - (to.y - from.y) * bow,
      y: (from.y + to.y) / 2 + (to.x - from.x) * bow,
    };
    const size = Math.min(22, Math.max(11, this.#board.layout.card.w * 0.2));
    const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
    const barb = (/** @type {number} */ turn) =>
      `${to.x - size * Math.cos(heading + turn)} ${to.y - size * Math.sin(heading + turn)}`;
    const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
    const arrow = find("#hint-arrow");
    arrow.style.setProperty("--weight", `${size * 0.3}px`);
    for (const path of findAll("path", arrow)) {
      path.setAttribute("d", `${shaft}M${barb(0.55)}L${to.x} ${to.y}L${barb(-0.55)}`);
    }
  }

  /** The way that the cards of a draw go, written as a move. */
  #drawn() {
    const { scene, position } = this.#board;
    if (!scene[WASTE]) return `${STOCK}-t2`;
    if (position.piles[NEXT]?.length) return `${NEXT}-${WASTE}`;
    return position.stock ? `${STOCK}-${WASTE}` : `${WASTE}-${STOCK}`;
  }

  /**
   * Low on what shows of a card, so that it can still be read.
   * @param {Pile} pile
   * @param {number} depth 1 for the top card.
   */
  #anchor(pile, depth) {
    const { places, slot } = this.#board.scene[pile];
    const { x, y, w, h } = places.at(-depth) ?? slot;
    const shown = depth > 1 ? (places.at(1 - depth)?.y ?? y) - y : h;
    return { x: x + w / 2, y: y + shown * 0.76 };
  }
}

/**
 * @param {Position} position
 * @param {Move | undefined} move
 * @returns {Highlight[]}
 */
export function hintHighlights(position, move) {
  if (!move || move === DRAW) return topHighlights(position, move ? [STOCK] : []);
  const { source, target, cards } = splitMove(move);
  const [top, landing] = topHighlights(position, [source, target]);
  return [{ ...top, index: top.index - cards + 1 }, landing];
}

/**
 * @param {Position} position
 * @param {Pile[]} piles
 * @returns {Highlight[]}
 */
export const topHighlights = (position, piles) =>
  piles.map((pile) => ({
    pile,
    index: pile === STOCK ? -1 : position.piles[pile].length - 1,
    kind: "target",
  }));
