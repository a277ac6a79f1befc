/** Where each pile and each card of a position lies within a layout. */

import { FACE_DOWN, STOCK } from "../engine/cards.js";
import { fanned, grown, whole, withEdge } from "./geometry.js";
import { COMPACT_BELOW, columnStep, gapFor, rowPitch, signHeight } from "./layouts/measures.js";
import { extentOf } from "./layouts/stock_row.js";
import { stockAndWaste } from "./stock.js";

/** @import {Card, Pile, Position, Rect, Size} from "../common/types.js" */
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
 * @property {Rect} zone Where a tap or a drop means this pile. It is empty for a place out of play.
 * @property {Place[]} places
 */

/** @typedef {Record<Pile, PileScene>} Scene */

const THINNEST_STRIP = 11;
const READABLE_STRIP = 13;
const THINNEST_BACK = 3;

/**
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {Position} position
 * @param {Pile[]} [order] The foundations as they lie on the table.
 * @returns {Scene}
 */
export function buildScene(layout, shape, position, order = shape.foundations) {
  const { foundations, foundationsPerRow, cells, cellsPerRow = 1 } = layout;
  return {
    ...(shape.variant.removes_runs
      ? finishedRuns(layout, shape, position)
      : grid(layout, shape, position, order, foundations, foundationsPerRow)),
    ...(cells && grid(layout, shape, position, shape.cells, cells, cellsPerRow)),
    ...(shape.hasPlaces ? overlapping : columns)(layout, shape, position),
    ...stockAndWaste(layout, shape, position),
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
 * Foundations that take only whole runs are gathered in a fan.
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {Position} position
 * @returns {Scene}
 */
function finishedRuns({ foundations, foundationCard }, shape, { piles }) {
  const fan = fanned(foundations, foundationCard, shape.foundations.length);
  const scenes = shape.foundations.map((pile, index) => {
    const slot = whole(fan[index]);
    const place = piles[shape.foundations[index + 1]]?.length ? fan[index] : slot;
    return [pile, { slot, zone: slot, places: piles[pile].map(() => place) }];
  });
  return Object.fromEntries(scenes);
}

/**
 * Places for one card each, in rows that overlap. A later place lies over an earlier one.
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {Position} position
 * @returns {Scene}
 */
function overlapping({ columns: region, card, step = 0 }, shape, position) {
  const { wide } = extentOf(shape);
  const scenes = shape.columns.map((pile) => {
    const [halves, row] = shape.variant.places[pile];
    const y = Math.round(region.y + row * step);
    const slot = { x: across(region, card, wide, halves / 2), y, ...card };
    const [cards, isCovered] = [position.piles[pile], shape.isCovered(position, pile)];
    // A covered card shows only its index, so that the free ones stand out.
    const place = isCovered ? withEdge(slot, "top", Math.min(step, card.w * 0.5)) : slot;
    const isFree = cards.length && !isCovered;
    const zone = isFree ? grown(slot, gapFor(card) / 2) : { ...slot, w: 0, h: 0 };
    return [pile, { slot, zone, places: cards.map(() => place) }];
  });
  return Object.fromEntries(scenes);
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
  const easyStep = columnStep(layout, shape);
  /** @type {Scene} */
  const scene = {};
  let top = region.y + signHeight(card, shape);
  rows.forEach((piles, row) => {
    const room = rooms[row];
    piles.forEach((pile, index) => {
      const slot = { x: across(region, card, perRow, index), y: Math.round(top), ...card };
      const places = column(shape, position.piles[pile], slot, room, easyStep);
      scene[pile] = { slot, zone: grown({ ...slot, h: card.h + room }, gap / 2), places };
    });
    top += room + pitch;
  });
  return scene;
}

/**
 * Face-down cards show at most half as much as the others, and close up first as a column grows.
 * @param {Shape} shape
 * @param {Card[]} cards
 * @param {Rect} slot
 * @param {number} room
 * @param {number} easyStep
 * @returns {Place[]}
 */
function column({ variant, longestColumn }, cards, slot, room, easyStep) {
  const first = cards.findIndex((card, depth) => card !== FACE_DOWN || depth === cards.length - 1);
  if (first < 0) return [];
  const count = cards.length - first;
  const leftBy = (/** @type {number} */ step) => (room - (count - 1) * step) / Math.max(1, first);
  const step = Math.min(
    slot.w * (slot.w < COMPACT_BELOW ? 0.2 : 0.12),
    Math.max(slot.w * 0.08, leftBy(easyStep)),
    Math.max(THINNEST_BACK, Math.min(leftBy(READABLE_STRIP), room / (first + 2 * (count - 1)))),
  );
  const at = (/** @type {number} */ depth) => ({ ...slot, y: Math.round(slot.y + depth * step) });
  const left = room - (at(first).y - slot.y);
  // A run is easier to pick from a column that is not folded.
  const isTooLong =
    variant.lifts === "card" ? count > longestColumn : left < (count - 1) * THINNEST_STRIP;
  return [
    ...Array.from({ length: first }, (_, depth) => withEdge(at(depth), "top", step)),
    ...(isTooLong ? folded : fannedDown)(at(first), count, left, easyStep),
  ];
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
