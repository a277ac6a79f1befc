/** Lists the sprites of one frame, back to front. */

import { FACE_DOWN, RANKS, STOCK, WASTE, isFoundation, rankLabel } from "../engine/cards.js";
import { grown, sameRect } from "./geometry.js";
import {
  paintLane,
  paintMat,
  paintCount,
  paintGlow,
  paintMedal,
  paintShadow,
  paintSign,
  paintSlot,
} from "./graphics.js";
import { COMPACT_BELOW, gapFor, isNarrow, signHeight } from "./layout.js";

/** @import {Pile, Position, Rect} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Cast} from "./animator.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Piece} from "./piece.js" */
/** @import {Stamp} from "./renderer.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Sprites} from "./sprites.js" */

/**
 * @typedef {object} Mark A glow on a card, or on an empty pile's slot.
 * @property {Pile} pile
 * @property {number} index -1 for the slot.
 * @property {"target" | "chosen" | "copy" | "base"} kind
 */

/**
 * @typedef {object} Stage
 * @property {Rules} rules
 * @property {Position} position
 * @property {Layout} layout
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
  const stamps = [...furniture(stage), ...signs(stage), ...stock(stage)];
  const aloft = [...cast.leaving];
  for (const [pile, pieces] of Object.entries(cast.piles)) {
    // A card that has landed must not be overflown by one that belongs under it.
    const first = pieces.findIndex((piece) => piece.held || piece.takeOff !== undefined);
    const lying = first < 0 ? pieces : pieces.slice(0, first);
    stamps.push(...lyingPile(stage, pile, lying, now));
    aloft.push(...pieces.slice(lying.length));
  }

  stamps.push(...hiddenKin(stage));

  const isWaiting = (/** @type {Piece} */ piece) => (piece.takeOff ?? 0) > now;
  for (const piece of aloft.filter(isWaiting).reverse()) {
    const { card, rect } = piece.poseAt(now);
    if (card !== FACE_DOWN) stamps.push({ image: sprites.card(card, whole(piece.place)), rect });
  }
  for (const piece of aloft.filter((each) => !each.held && !isWaiting(each))) {
    const { card, rect } = piece.poseAt(now);
    stamps.push({ image: sprites.card(card, piece.place), rect });
  }
  return stamps;
}

/**
 * Lifted cards over their shadows, placed from the corner of the first.
 * @param {Piece[]} held
 * @param {Sprites} sprites
 * @returns {Stamp[]}
 */
export function composeHeld(held, sprites) {
  const left = Math.min(...held.map(({ place }) => place.x));
  const cards = held.map(({ card, place }) => ({
    image: sprites.card(card, place),
    rect: { ...whole(place), x: place.x - left, y: place.y - held[0].place.y },
  }));
  const shadows = cards.map(({ rect }) => ({
    image: sprites.prop(paintShadow, rect),
    rect: { ...rect, x: rect.x + 2, y: rect.y + 3 + Math.round(rect.w * 0.03) },
  }));
  return [...shadows, ...cards];
}

/** @param {Rect} place */
const whole = ({ x, y, w, h }) => ({ x, y, w, h });

/**
 * Mats and lanes, which tell the parts of a sparse table apart.
 * @param {Stage} stage
 * @returns {Stamp[]}
 */
function furniture({ rules, layout, scene, position, sprites }) {
  const gap = gapFor(layout.card);
  const mat = (/** @type {Rect} */ rect, /** @type {string} */ rim, label = "") => ({
    image: sprites.prop(paintMat, rect, gap * 1.3, rim, label),
    rect,
  });
  const { tray } = layout;
  const isBare = !position.piles[WASTE].length || scene[WASTE].places[0].w === layout.card.w;
  const stamps = tray ? [mat(tray, "#ffffff14", isBare ? "Older waste cards" : "")] : [];
  if (!isNarrow(rules)) return stamps;
  const lanes = rules.columns.map((pile) => {
    const { slot, zone } = scene[pile];
    const rect = { ...slot, h: Math.floor(zone.h - gap) };
    return { image: sprites.prop(paintLane, rect), rect };
  });
  return [...stamps, mat(grown(layout.foundations, gap * 0.6), "#f4c95d80"), ...lanes];
}

/**
 * Above each pile of a two-way game, where no card ever covers it, the direction it builds in.
 * @param {Stage} stage
 * @returns {Stamp[]}
 */
function signs({ rules, layout, scene, sprites }) {
  const room = signHeight(layout.card, rules);
  if (!room) return [];
  return [...rules.columns, ...rules.foundations].map((pile) => {
    const { x, y, w } = scene[pile].slot;
    const rect = { x, y: y - room, w, h: Math.round(room * 0.85) };
    return { image: sprites.prop(paintSign, rect, rules.buildOf(pile).direction), rect };
  });
}

/**
 * Lit cards that lie out of sight in the waste show as tiles above it.
 * @param {Stage} stage
 * @returns {Stamp[]}
 */
function hiddenKin({ layout: { hand, card, leftHanded }, scene, position, sprites, marks }) {
  const w = Math.max(22, Math.round(card.w * 0.34));
  const h = Math.round(w * 1.3);
  const hidden = marks.filter(
    ({ pile, index }) => pile === WASTE && scene[WASTE].places[index]?.isHidden,
  );
  return hidden.flatMap(({ index, kind }, order) => {
    const offset = order * (w + 4);
    const rect = {
      x: leftHanded ? hand.x + hand.w - w - offset : hand.x + offset,
      y: hand.y - h - 3,
      w,
      h,
    };
    const images = [
      sprites.card(position.piles[WASTE][index], rect),
      sprites.prop(paintGlow, rect, kind),
    ];
    return images.map((image) => ({ image, rect }));
  });
}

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
    const starters = new Set(rules.buildOf(pile)?.takes[""].map(rankLabel));
    const first = starters.size === 1 ? [...starters][0] : "";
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
 * One for each finished run, down the foundation's right edge.
 * @param {Sprites} sprites
 * @param {Rect} slot
 * @param {number} count
 * @returns {Stamp[]}
 */
function medals(sprites, slot, count) {
  const side = Math.round(Math.max(12, slot.w * 0.19));
  const top = slot.y + (slot.w < COMPACT_BELOW ? slot.h * 0.4 : side * 0.1); // Clear of the index.
  const step = Math.min(side * 1.08, (slot.h * 0.6 - side) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => {
    const rect = {
      x: slot.x + slot.w - side * 1.1,
      y: top + index * step,
      w: side,
      h: side,
    };
    return { image: sprites.prop(paintMedal, rect), rect };
  });
}
