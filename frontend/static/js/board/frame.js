/** Lists the sprites of one frame, back to front. */

import {
  FACE_DOWN,
  RANKS,
  STOCK,
  WASTE,
  isCell,
  isFoundation,
  rankLabel,
} from "../engine/cards.js";
import { composeFelt } from "./felt.js";
import { sameRect } from "./geometry.js";
import {
  paintCell,
  paintCount,
  paintHighlight,
  paintMedal,
  paintShadow,
  paintSlot,
} from "./graphics.js";
import { COMPACT_BELOW } from "./layouts/measures.js";

/** @import {Pile, Position, Rect} from "../common/types.js" */
/** @import {FoundationOrder} from "../engine/foundation_order.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Animator} from "./animator.js" */
/** @import {Layout} from "./layouts/measures.js" */
/** @import {Piece} from "./piece.js" */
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
  const { animator, sprites } = frame;
  const items = [...composeFelt(frame), ...(frame.rules.hasStock ? stock(frame) : [])];
  const flying = [...animator.leaving];
  for (const [pile, pieces] of Object.entries(animator.piles)) {
    if (!frame.scene[pile]) continue; // The empty waste of a game that has no stock.
    // Cards above a moving one are drawn with it, so that the pile keeps its order.
    const first = pieces.findIndex((piece) => piece.dragged || piece.flightStart !== undefined);
    const resting = first < 0 ? pieces : pieces.slice(0, first);
    items.push(...restingPile(frame, pile, resting, now));
    flying.push(...pieces.slice(resting.length));
  }

  items.push(...hiddenWasteTiles(frame));

  const isWaiting = (/** @type {Piece} */ piece) => (piece.flightStart ?? 0) > now;
  for (const piece of flying.filter(isWaiting).reverse()) {
    const { card, rect } = piece.poseAt(now);
    if (card !== FACE_DOWN) items.push({ image: sprites.card(card, whole(piece.place)), rect });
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

/** @param {Rect} place */
const whole = ({ x, y, w, h }) => ({ x, y, w, h });

/**
 * Highlighted cards that are hidden in the waste are shown as tiles above it.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function hiddenWasteTiles({
  layout: { stockRow, card, leftHanded },
  scene,
  position,
  sprites,
  highlights,
}) {
  if (!stockRow) return [];
  const w = Math.max(22, Math.round(card.w * 0.34));
  const h = Math.round(w * 1.3);
  const hidden = highlights.filter(
    ({ pile, index }) => pile === WASTE && scene[WASTE].places[index]?.isHidden,
  );
  return hidden.flatMap(({ index, kind }, order) => {
    const offset = order * (w + 4);
    const rect = {
      x: leftHanded ? stockRow.x + stockRow.w - w - offset : stockRow.x + offset,
      y: stockRow.y - h - 3,
      w,
      h,
    };
    const images = [
      sprites.card(position.piles[WASTE][index], rect),
      sprites.graphic(paintHighlight, rect, kind),
    ];
    return images.map((image) => ({ image, rect }));
  });
}

/**
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
function stock({ scene, sprites, position, highlights }) {
  const { slot } = scene[STOCK];
  if (position.stock === 0) return [{ image: sprites.graphic(paintSlot, slot, "0"), rect: slot }];
  const thickness = Math.min(3, Math.floor((position.stock + 22) / 24));
  const edges = Array.from({ length: thickness + 1 }, (_, layer) => {
    const offset = (thickness - layer) * (slot.w < 80 ? 1 : 2);
    return { image: sprites.card(FACE_DOWN, slot), rect: { ...slot, y: slot.y + offset } };
  });
  const lit = highlights
    .filter((highlight) => highlight.pile === STOCK)
    .map((highlight) => ({
      image: sprites.graphic(paintHighlight, slot, highlight.kind),
      rect: slot,
    }));
  return [
    ...edges,
    { image: sprites.graphic(paintCount, slot, position.stock), rect: slot },
    ...lit,
  ];
}

/**
 * @param {FrameState} frame
 * @param {Pile} pile
 * @param {Piece[]} pieces
 * @param {number} now
 * @returns {DrawItem[]}
 */
function restingPile(frame, pile, pieces, now) {
  const { rules, scene, foundationOrder, sprites, highlights } = frame;
  const { slot } = scene[pile];
  /** @type {DrawItem[]} */
  const items = [];
  const addHighlight = (/** @type {number} */ index, /** @type {Rect} */ size, rect = size) => {
    const highlight = highlights.findLast((each) => each.pile === pile && each.index === index);
    if (highlight)
      items.push({ image: sprites.graphic(paintHighlight, size, highlight.kind), rect });
  };

  if (pieces.length === 0 || (pile === WASTE && !sameRect(pieces[pieces.length - 1].place, slot))) {
    const starters = new Set(rules.buildOf(pile)?.takes[""].map(rankLabel));
    const first = starters.size === 1 ? [...starters][0] : "";
    const suit = foundationOrder.suitOf(pile);
    const image = isCell(pile)
      ? sprites.graphic(paintCell, slot)
      : sprites.graphic(paintSlot, slot, first, suit);
    items.push({ image, rect: slot });
    addHighlight(-1, slot);
  }
  pieces.forEach((piece, index) => {
    const next = pieces[index + 1];
    if (next && !next.isMoving && !piece.isMoving && sameRect(next.place, piece.place)) return;
    const { card, rect } = piece.poseAt(now);
    items.push({ image: sprites.card(card, next ? piece.place : whole(piece.place)), rect });
    addHighlight(index, piece.place, rect);
  });
  if (isFoundation(pile))
    items.push(...medals(frame, slot, Math.floor(pieces.length / RANKS.length)));
  return items;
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
