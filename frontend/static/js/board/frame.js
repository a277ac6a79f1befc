/** Lists the sprites of one frame, back to front. */

import { FACE_DOWN, RANKS, STOCK, WASTE, isFoundation, rankLabel } from "../cards.js";
import { grown, sameRect } from "./geometry.js";
import { paintCount, paintGlow, paintMedal, paintShadow, paintSlot } from "./props.js";

/** @import {Pile, Position, Rect} from "../types.js" */
/** @import {Rules} from "../play/rules.js" */
/** @import {Cast} from "./cast.js" */
/** @import {Stamp} from "./painter.js" */
/** @import {Piece} from "./piece.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Sprites} from "./sprites.js" */

/**
 * @typedef {object} Mark A glow on a card, or on an empty pile's slot.
 * @property {Pile} pile
 * @property {number} index -1 for the slot.
 * @property {"target" | "aimed" | "chosen" | "copy" | "base"} kind
 */

/**
 * @typedef {object} Stage
 * @property {Rules} rules
 * @property {Position} position
 * @property {Scene} scene
 * @property {Cast} cast
 * @property {Sprites} sprites
 * @property {Mark[]} marks
 */

/**
 * @param {Stage} stage
 * @param {number} now
 * @returns {Stamp[]}
 */
export function composeFrame(stage, now) {
  const { cast, sprites } = stage;
  const stamps = stock(stage);
  const aloft = [...cast.leaving];
  for (const [pile, pieces] of Object.entries(cast.piles)) {
    // A card that has landed must not be overflown by one that belongs under it.
    const first = pieces.findIndex((piece) => piece.held || piece.takeOff !== undefined);
    const lying = first < 0 ? pieces : pieces.slice(0, first);
    stamps.push(...lyingPile(stage, pile, lying, now));
    aloft.push(...pieces.slice(lying.length));
  }

  const isWaiting = (/** @type {Piece} */ piece) => (piece.takeOff ?? 0) > now;
  for (const piece of aloft.filter(isWaiting).reverse()) {
    const { card, rect } = piece.poseAt(now);
    if (card !== FACE_DOWN) stamps.push({ image: sprites.card(card, whole(piece.place)), rect });
  }
  for (const piece of aloft.filter((each) => !each.held && !isWaiting(each))) {
    const { card, rect } = piece.poseAt(now);
    stamps.push({ image: sprites.card(card, piece.place), rect });
  }
  const held = aloft.filter((piece) => piece.held);
  for (const { place, held: rect = place } of held) {
    const below = { ...rect, x: rect.x + 2, y: rect.y + 3 + rect.w * 0.03 };
    stamps.push({ image: sprites.prop(paintShadow, place), rect: below });
  }
  for (const piece of held) {
    const { card, rect } = piece.poseAt(now);
    stamps.push({ image: sprites.card(card, piece.place), rect });
  }
  return stamps;
}

/** @param {Rect} place */
const whole = ({ x, y, w, h }) => ({ x, y, w, h });

/**
 * @param {Stage} stage
 * @returns {Stamp[]}
 */
function stock({ scene, sprites, position, marks }) {
  const { slot } = scene[STOCK];
  if (position.stock === 0) return [{ image: sprites.prop(paintSlot, slot, "0"), rect: slot }];
  const thickness = Math.min(3, Math.floor((position.stock + 22) / 24));
  const edges = Array.from({ length: thickness + 1 }, (_, layer) => {
    const offset = (thickness - layer) * (slot.w < 80 ? 1 : 2);
    return { image: sprites.card(FACE_DOWN, slot), rect: { ...slot, y: slot.y + offset } };
  });
  const glows = marks
    .filter((mark) => mark.pile === STOCK)
    .map((mark) => ({ image: sprites.prop(paintGlow, slot, mark.kind), rect: slot }));
  return [
    ...edges,
    { image: sprites.prop(paintCount, slot, position.stock), rect: slot },
    ...glows,
  ];
}

/**
 * @param {Stage} stage
 * @param {Pile} pile
 * @param {Piece[]} pieces
 * @param {number} now
 * @returns {Stamp[]}
 */
function lyingPile({ rules, scene, sprites, marks }, pile, pieces, now) {
  const { slot } = scene[pile];
  /** @type {Stamp[]} */
  const stamps = [];
  const glow = (/** @type {number} */ index, /** @type {Rect} */ size, rect = size) => {
    const mark = marks.findLast((each) => each.pile === pile && each.index === index);
    if (mark) stamps.push({ image: sprites.prop(paintGlow, size, mark.kind), rect });
  };

  if (pieces.length === 0 || (pile === WASTE && !sameRect(pieces[pieces.length - 1].place, slot))) {
    const first = isFoundation(pile) ? rankLabel(rules.buildOf(pile).takes[""][0]) : "";
    stamps.push({ image: sprites.prop(paintSlot, slot, first), rect: slot });
    glow(-1, slot);
  }
  pieces.forEach((piece, index) => {
    const next = pieces[index + 1];
    if (next && !next.isMoving && !piece.isMoving && sameRect(next.place, piece.place)) return;
    const { card, rect } = piece.poseAt(now);
    stamps.push({ image: sprites.card(card, next ? piece.place : whole(piece.place)), rect });
    glow(index, piece.place, rect);
  });
  if (isFoundation(pile))
    stamps.push(...medals(sprites, slot, Math.floor(pieces.length / RANKS.length)));
  return stamps;
}

/**
 * One for each finished run, along the foundation's lower edge.
 * @param {Sprites} sprites
 * @param {Rect} slot
 * @param {number} count
 * @returns {Stamp[]}
 */
function medals(sprites, slot, count) {
  const side = Math.round(Math.max(12, slot.w * 0.23));
  const step = Math.min(side * 1.08, (slot.w - side) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => {
    const x = slot.x + slot.w / 2 + (index - (count - 1) / 2) * step;
    const rect = grown({ x, y: slot.y + slot.h - side * 0.3, w: 0, h: 0 }, side / 2);
    return { image: sprites.prop(paintMedal, rect), rect };
  });
}
