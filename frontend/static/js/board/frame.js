/** Lists the sprites of one frame, back to front. */

import { FACE_DOWN, RANKS, STOCK, WASTE, isCell, isColumn, isFoundation } from "../engine/cards.js";
import { rankLabel } from "../words/cards.js";
import { composeFelt } from "./felt.js";
import { sameRect, whole } from "./geometry.js";
import {
  paintCell,
  paintHighlight,
  paintMedal,
  paintShade,
  paintShadow,
  paintSlot,
} from "./graphics.js";
import { COMPACT_BELOW } from "./layouts/measures.js";
import { composeStock, hiddenWasteTiles } from "./stock.js";

/** @import {Pile, Position, Rect} from "../common/types.js" */
/** @import {FoundationOrder} from "../engine/foundation_order.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Animator, Piece} from "./animator.js" */
/** @import {Layout} from "./layouts/measures.js" */
/** @import {DrawItem} from "./renderer.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Sprites} from "./sprites.js" */

/**
 * @typedef {object} Highlight A coloured outline on a card, or on an empty pile's slot.
 * @property {Pile} pile
 * @property {number} index -1 for the slot.
 * @property {"target" | "chosen" | "copy" | "base"} kind
 */

/**
 * @typedef {object} FrameState
 * @property {Rules} rules
 * @property {Position} position
 * @property {Layout} layout
 * @property {Scene} scene
 * @property {FoundationOrder} foundationOrder
 * @property {Animator} animator
 * @property {Sprites} sprites
 * @property {Highlight[]} highlights
 */

/**
 * @param {FrameState} frame
 * @param {number} now
 * @returns {DrawItem[]}
 */
export function composeFrame(frame, now) {
  const { rules, position, scene, animator, sprites } = frame;
  const items = [...composeFelt(frame), ...(scene[STOCK] ? composeStock(frame) : [])];
  const flying = [...animator.leaving];
  for (const [pile, inOrder] of Object.entries(animator.piles)) {
    if (!scene[pile]) continue; // The empty waste of a game that has none.
    // A finished run is gathered from its Ace up, and so shows its King.
    const isGathered = rules.variant.removes_runs && isFoundation(pile);
    const pieces = isGathered ? [...inOrder].reverse() : inOrder;
    // Cards above a moving one are drawn with it, so that the pile keeps its order.
    const first = pieces.findIndex((piece) => piece.dragged || piece.flightStart !== undefined);
    const resting = first < 0 ? pieces : pieces.slice(0, first);
    items.push(...restingPile(frame, pile, resting, now));
    flying.push(...pieces.slice(resting.length));
  }

  items.push(...hiddenWasteTiles(frame));

  const isWaiting = (/** @type {Piece} */ piece) => (piece.flightStart ?? 0) > now;
  // One back stands for all that wait in one place, and the stock's own will do.
  let back = position.stock ? scene[STOCK]?.slot : undefined;
  for (const piece of flying.filter(isWaiting).reverse()) {
    const { card, rect } = piece.poseAt(now);
    if (card === FACE_DOWN && back && sameRect(rect, back)) continue;
    if (card === FACE_DOWN) back = rect;
    items.push({ image: sprites.card(card, piece.waitingPlace), rect });
  }
  for (const piece of flying.filter((each) => !each.dragged && !isWaiting(each))) {
    const { card, rect } = piece.poseAt(now);
    items.push({ image: sprites.card(card, piece.place), rect });
  }
  return items;
}

/**
 * Dragged cards over their shadows, placed from the corner of the first.
 * @param {Piece[]} dragged
 * @param {Sprites} sprites
 * @returns {DrawItem[]}
 */
export function composeDragged(dragged, sprites) {
  const left = Math.min(...dragged.map(({ place }) => place.x));
  const cards = dragged.map(({ card, place }) => ({
    image: sprites.card(card, place),
    rect: { ...whole(place), x: place.x - left, y: place.y - dragged[0].place.y },
  }));
  const shadows = cards.map(({ rect }) => ({
    image: sprites.graphic(paintShadow, rect),
    rect: { ...rect, x: rect.x + 2, y: rect.y + 3 + Math.round(rect.w * 0.03) },
  }));
  return [...shadows, ...cards];
}

/**
 * @param {FrameState} frame
 * @param {Pile} pile
 * @param {Piece[]} pieces
 * @param {number} now
 * @returns {DrawItem[]}
 */
function restingPile(frame, pile, pieces, now) {
  const { rules, scene, sprites, highlights } = frame;
  const { slot } = scene[pile];
  /** @type {DrawItem[]} */
  const items = [];
  const addHighlight = (/** @type {number} */ index, /** @type {Rect} */ size, rect = size) => {
    const highlight = highlights.findLast((each) => each.pile === pile && each.index === index);
    if (highlight)
      items.push({ image: sprites.graphic(paintHighlight, size, highlight.kind), rect });
  };

  if (pieces.length === 0 || (pile === WASTE && !sameRect(pieces[pieces.length - 1].place, slot))) {
    const image = emptyPile(frame, pile);
    if (image) items.push({ image, rect: slot });
    addHighlight(-1, slot);
  }
  pieces.forEach((piece, index) => {
    const next = pieces[index + 1];
    if (next && !next.isMoving && !piece.isMoving && sameRect(next.place, piece.place)) return;
    const { card, rect } = piece.poseAt(now);
    // Places and finished runs are covered by other piles.
    const isCovered = next || rules.hasPlaces || isFoundation(pile);
    items.push({ image: sprites.card(card, isCovered ? piece.place : whole(piece.place)), rect });
    addHighlight(index, piece.place, rect);
  });
  if (!isFoundation(pile) || pieces.length === 0 || rules.variant.removes_runs) return items;
  if (rules.variant.removes_pairs)
    items.push({ image: sprites.graphic(paintShade, slot), rect: slot });
  else items.push(...medals(frame, slot, Math.floor(pieces.length / RANKS.length)));
  return items;
}

/**
 * The slot, marked with what starts the pile. A column or foundation that takes no card has none.
 * @param {FrameState} frame
 * @param {Pile} pile
 */
function emptyPile({ rules, scene, foundationOrder, sprites }, pile) {
  const { slot } = scene[pile];
  if (isCell(pile)) return sprites.graphic(paintCell, slot);
  if (!isColumn(pile) && !isFoundation(pile)) return sprites.graphic(paintSlot, slot, "");
  if (rules.isClosed(pile)) return undefined;
  const starters = new Set(rules.buildOf(pile).takes[""].map(rankLabel));
  const first = starters.size === 1 ? [...starters][0] : "";
  const label = rules.variant.removes_pairs ? "13" : first;
  return sprites.graphic(paintSlot, slot, label, foundationOrder.suitOf(pile));
}

/**
 * One for each finished run, down the foundation's right edge.
 * @param {FrameState} frame
 * @param {Rect} slot
 * @param {number} count
 * @returns {DrawItem[]}
 */
function medals({ layout, sprites }, slot, count) {
  const side = Math.round(Math.max(12, slot.w * 0.19));
  const hasWideIndex = slot.w < COMPACT_BELOW || layout.largePrint;
  const top = slot.y + (hasWideIndex ? slot.h * 0.4 : side * 0.1);
  const step = Math.min(side * 1.08, (slot.h * 0.6 - side) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => {
    const rect = {
      x: slot.x + slot.w - side * 1.1,
      y: top + index * step,
      w: side,
      h: side,
    };
    return { image: sprites.graphic(paintMedal, rect), rect };
  });
}
