/** Where each pile and each card of a position lies within a layout. */

import { STOCK, WASTE } from "../engine/cards.js";
import { grown } from "./geometry.js";
import { COMPACT_BELOW, columnStep, gapFor, rowPitch, signHeight } from "./layouts/measures.js";

/** @import {Pile, Position, Rect, Size} from "../common/types.js" */
/** @import {Layout, Shape} from "./layouts/measures.js" */

/**
 * @typedef {object} VisibleEdge The visible part of a covered card, which decides the face it gets.
 * @property {"top" | "left" | "right"} [edge]
 * @property {number} [strip] How deep that edge is.
 */

/** @typedef {Rect & VisibleEdge & {isHidden?: boolean}} Place */

/**
 * @typedef {object} PileScene
 * @property {Rect} slot Where a first card lies.
 * @property {Rect} zone Where a tap or a drop means this pile.
 * @property {Place[]} places
 */

/** @typedef {Record<Pile, PileScene>} Scene */

const THINNEST_STRIP = 11;

// The fan of the waste.
const TIGHTEST_STEP = 13;
const ROW_RISE = 2.05; // In steps: the depth of a rank with its suit under it.
const FULL_CORNER = 0.42; // In card widths: the same on an uncovered card.
const SLIVER = 3;
const MAX_SLIVERS = 3;

/**
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {Position} position
 * @param {Pile[]} [order] The foundations as they lie on the table.
 * @returns {Scene}
 */
export function buildScene(layout, shape, position, order = shape.foundations) {
  const { foundations, foundationsPerRow, cells, cellsPerRow = 1, stockRow } = layout;
  return {
    ...grid(layout, shape, position, order, foundations, foundationsPerRow),
    ...(cells && grid(layout, shape, position, shape.cells, cells, cellsPerRow)),
    ...columns(layout, shape, position),
    ...(stockRow && stockAndWaste(layout, stockRow, position)),
  };
}

/**
 * Where the cards are dealt from: the stock, or else a dealer's hand below the table's edge.
 * @param {Layout} layout
 * @param {Scene} scene
 * @returns {Rect}
 */
export const dealtFrom = ({ columns: { x, y, w, h }, card }, scene) =>
  scene[STOCK]?.slot ?? { x: x + (w - card.w) / 2, y: y + h + card.h / 2, ...card };

/**
 * The left edge of one of `count` cards spread across a region.
 * @param {Rect} region
 * @param {Size} card
 * @param {number} count
 * @param {number} index
 */
const across = (region, card, count, index) =>
  Math.round(region.x + (count > 1 ? ((region.w - card.w) * index) / (count - 1) : 0));

/**
 * Piles that show only their top card: the foundations, or the cells.
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {Position} position
 * @param {Pile[]} order
 * @param {Rect} region
 * @param {number} perRow
 * @returns {Scene}
 */
function grid(layout, shape, position, order, region, perRow) {
  const card = layout.foundationCard;
  const gap = gapFor(layout.card);
  const [sign, pitch] = [signHeight(layout.card, shape), rowPitch(card, layout.card, shape)];
  const piles = order.map((pile, index) => {
    const y = Math.round(region.y + sign + Math.floor(index / perRow) * pitch);
    const slot = { x: across(region, card, perRow, index % perRow), y, ...card };
    return [
      pile,
      { slot, zone: grown(slot, gap / 2), places: position.piles[pile].map(() => slot) },
    ];
  });
  return Object.fromEntries(piles);
}

/**
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {Position} position
 * @returns {Scene}
 */
function columns(layout, shape, position) {
  const { columns: region, columnRows, card } = layout;
  const perRow = Math.ceil(shape.columns.length / columnRows);
  const rows = Array.from({ length: columnRows }, (_, row) =>
    shape.columns.slice(row * perRow, (row + 1) * perRow),
  );
  const strips = rows.map((piles) =>
    Math.max(1, ...piles.map((pile) => position.piles[pile].length - 1)),
  );
  const gap = gapFor(card);
  const pitch = rowPitch(card, card, shape);
  const spare = region.h - columnRows * pitch + gap;
  const rooms = shareHeight(spare, strips, Math.max(16, card.w * 0.2));
  const easyStep = columnStep(layout);
  /** @type {Scene} */
  const scene = {};
  let top = region.y + signHeight(card, shape);
  rows.forEach((piles, row) => {
    const room = rooms[row];
    piles.forEach((pile, index) => {
      const slot = { x: across(region, card, perRow, index), y: Math.round(top), ...card };
      const count = position.piles[pile].length;
      const lay = count > shape.longestColumn ? folded : fannedDown;
      const places = lay(slot, count, room, easyStep);
      scene[pile] = { slot, zone: grown({ ...slot, h: card.h + room }, gap / 2), places };
    });
    top += room + pitch;
  });
  return scene;
}

/**
 * @param {Rect} slot
 * @param {number} count
 * @param {number} room The height that the covered cards may take.
 * @param {number} easyStep From one card to the next, while there is room.
 * @returns {Place[]}
 */
function fannedDown(slot, count, room, easyStep) {
  const step = Math.min(easyStep, room / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, depth) => {
    const place = { ...slot, y: Math.round(slot.y + depth * step) };
    return depth === count - 1 ? place : withEdge(place, "top", step);
  });
}

/**
 * A column longer than the layout allows for. Its oldest cards are put side by side in reading
 * order. Only as many are folded as it takes to leave every card a readable strip.
 * @param {Rect} slot
 * @param {number} count
 * @param {number} room
 * @param {number} easyStep
 * @returns {Place[]}
 */
function folded(slot, count, room, easyStep) {
  const covered = count - 1;
  const rowsOf = (/** @type {number} */ strip) => Math.max(1, Math.floor(room / strip));
  // Strips get thinner before cards get too narrow for a rank and a suit of that size.
  let strip = Math.max(14, Math.round(slot.w * 0.17));
  while (strip > THINNEST_STRIP && slot.w / Math.ceil(covered / rowsOf(strip)) < 1.8 * strip)
    strip--;
  const rows = rowsOf(strip);
  if (covered <= rows) return fannedDown(slot, count, room, easyStep);

  const perRow = Math.ceil(covered / rows);
  const foldedRows = Math.ceil((covered - rows) / (perRow - 1));
  const step = room / rows;
  const tile = { w: Math.floor(slot.w / perRow), h: Math.round(2 * step) };
  const tiles = Array.from({ length: Math.min(covered, foldedRows * perRow) }, (_, index) => {
    const x = across(slot, tile, perRow, index % perRow);
    const y = Math.round(slot.y + Math.floor(index / perRow) * step);
    return withEdge({ x, y, ...tile }, "top", step);
  });
  const below = { ...slot, y: slot.y + foldedRows * step };
  return [...tiles, ...fannedDown(below, count - tiles.length, room - foldedRows * step, easyStep)];
}

/**
 * Two rows split the height evenly, so that piles stay put, until a column gets too tight.
 * @param {number} spare The height left over for strips.
 * @param {number[]} strips Those of each row's longest column.
 * @param {number} tightStep
 */
function shareHeight(spare, strips, tightStep) {
  if (strips.length === 1) return [spare];
  const [upper, lower] = strips;
  const step = Math.min(tightStep, spare / (upper + lower));
  const top = Math.min(Math.max(spare / 2, upper * step), spare - lower * step);
  return [top, spare - top];
}

/**
 * The top of the waste keeps one place beside the stock, and older cards fan away from it.
 * @param {Layout} layout
 * @param {Rect} region
 * @param {Position} position
 * @returns {Scene}
 */
function stockAndWaste(layout, region, position) {
  const { card, leftHanded, largePrint } = layout;
  const away = leftHanded ? 1 : -1;
  const stockX = leftHanded ? region.x : region.x + region.w - card.w;
  const stock = { x: Math.round(stockX), y: Math.round(region.y), ...card };
  const gap = gapFor(card);
  const slot = { ...stock, x: stock.x + away * (card.w + 2 * gap) };
  const reach = region.w - 2 * card.w - 2 * gap;
  const count = position.piles[WASTE].length;
  const { step, rise, perRow, capacity } = fanFor(layout, reach, count);

  const placeAt = (/** @type {number} */ depth) => ({
    ...slot,
    x: slot.x + away * (depth % perRow) * step,
    y: slot.y - Math.floor(depth / perRow) * rise,
  });
  const places = position.piles[WASTE].map((_, index) => {
    const depth = count - 1 - index;
    if (depth === 0) return slot;
    if (depth < capacity && depth % perRow === 0) {
      // The last card of a row shows its whole width, and its usual face if that can be read.
      const isReadable = !largePrint && rise >= card.w * FULL_CORNER;
      return isReadable ? placeAt(depth) : withEdge(placeAt(depth), "top", rise);
    }
    if (depth < capacity) return withEdge(placeAt(depth), leftHanded ? "right" : "left", step);
    // No room to read these: a few edges show that they are there.
    const last = placeAt(capacity - 1);
    const edges = Math.min(MAX_SLIVERS, depth - capacity + 1);
    return { ...last, x: last.x + away * edges * SLIVER, isHidden: true };
  });
  const zone = { ...slot, x: leftHanded ? slot.x : region.x, w: reach + card.w };
  return {
    [STOCK]: { slot: stock, zone: grown(stock, gap), places: [] },
    [WASTE]: { slot, zone: grown(zone, gap), places },
  };
}

/**
 * With room above it, the fan goes on in rows, and closes up when those are full.
 * @param {Layout} layout
 * @param {number} reach How far a row may spread.
 * @param {number} count
 */
function fanFor({ card, aboveWaste, largePrint }, reach, count) {
  const easyStep = card.w * ((card.w < COMPACT_BELOW ? 0.4 : 0.26) + (largePrint ? 0.12 : 0));
  for (let step = Math.round(easyStep); ; step--) {
    const rise = Math.round(step * ROW_RISE);
    const perRow = Math.max(1, Math.floor((reach - MAX_SLIVERS * SLIVER) / step) + 1);
    const capacity = perRow * (1 + Math.floor((aboveWaste?.h ?? 0) / rise));
    if (count <= capacity || !aboveWaste || step <= TIGHTEST_STEP) {
      return { step, rise, perRow, capacity };
    }
  }
}

/**
 * @param {Rect} rect
 * @param {VisibleEdge["edge"]} edge
 * @param {number} strip
 * @returns {Place}
 */
const withEdge = (rect, edge, strip) => ({ ...rect, edge, strip: Math.floor(strip) });
