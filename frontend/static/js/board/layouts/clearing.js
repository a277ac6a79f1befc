/** The arrangements of a game whose aim is to clear the columns. Those never grow. */

import { centred, gapFor, scaled, spaceFor, span } from "./measures.js";

/** @import {Rect, Size} from "../../common/types.js" */
/** @import {Arrangement, Shape} from "./measures.js" */

const PLACE_PITCH = 1.1; // At most, in card widths.
const LEAST_STEP = 0.45; // From one row to the next, in card widths: enough for a rank and a suit.
const MOST_STEP = 0.6; // In card heights.

/** @type {[Arrangement, number][]} Each with a weight, by which its card width is multiplied. */
export const CLEARING_CHOICES = [
  [rowBelow, 1],
  [corners, 1],
];

/**
 * The size of the opening, in cards.
 * @param {Shape} shape
 */
export function extentOf({ columns, variant }) {
  const places = Object.values(variant.places);
  if (places.length === 0) return { wide: columns.length, rows: variant.rows };
  const most = (/** @type {number} */ axis) => Math.max(...places.map((place) => place[axis]));
  return { wide: most(0) / 2 + 1, rows: most(1) + 1 };
}

/**
 * The columns in the middle of an area, unless they are too large for it.
 * @param {Rect} area
 * @param {Size} card
 * @param {Shape} shape
 */
function middle(area, card, shape) {
  const { wide, rows } = extentOf(shape);
  const step = Math.floor(Math.min(card.h * MOST_STEP, (area.h - card.h) / Math.max(1, rows - 1)));
  if (step < card.w * LEAST_STEP || span(wide, card) > area.w) return undefined;
  const h = card.h + (rows - 1) * step;
  const columns = { ...centred(area, wide, card, PLACE_PITCH), y: area.y + (area.h - h) / 2, h };
  return { card, step, columns, columnRows: 1, foundationsPerRow: 1 };
}

/**
 * The waste, the stock's face-up card and the stock, in a row that ends at `right`.
 * @param {number} right
 * @param {number} y
 * @param {Size} card
 */
function threePiles(right, y, card) {
  const at = (/** @type {number} */ count) => ({ x: right - span(count, card), y, ...card });
  return { stock: at(1), next: at(2), waste: { ...at(3), x: at(3).x - spaceFor(card) } };
}

/**
 * The stock and the waste below the columns. An upright screen has room to enlarge them.
 * @type {Arrangement}
 */
function rowBelow(area, card, shape) {
  const large = scaled(card, area.h > area.w ? Math.max(1, area.w / 5.4 / card.w) : 1);
  const space = spaceFor(card);
  const above = middle({ ...area, h: area.h - large.h - space }, card, shape);
  if (!above) return undefined;
  const { x, y, w, h } = above.columns;
  const row = { y: y + h + space + Math.min(y - area.y, large.h * 0.4), h: large.h };
  const common = { ...above, stockCard: large, foundationCard: large };
  const foundations = { ...row, x, w: shape.foundations.length * large.w };
  if (shape.variant.draw.shows_next)
    return { ...common, foundations, ...threePiles(x + w, row.y, large) };
  // The top of the waste lies in the middle, and older cards fan away from the stock.
  const left = x + foundations.w;
  const right = x + w / 2 + large.w * 1.5 + 2 * gapFor(large);
  return { ...common, foundations, stockRow: { ...row, x: left, w: right - left } };
}

/**
 * A pyramid at full height, with the other piles in the empty corners beside its peak.
 * @type {Arrangement}
 */
function corners(area, card, shape) {
  const pyramid = shape.variant.draw.shows_next && middle(area, card, shape);
  if (!pyramid) return undefined;
  const { columns, step } = pyramid;
  const { wide } = extentOf(shape);
  const halfPitch = (columns.w - card.w) / (wide - 1) / 2;
  const alongside = Object.values(shape.variant.places).filter(
    ([, row]) => row * step < card.h + gapFor(card),
  );
  const edge = columns.x + Math.max(...alongside.map(([across]) => across)) * halfPitch + card.w;
  const right = edge + span(3, card) + 2 * spaceFor(card);
  // Where the table is narrow, the pyramid gives way to the side that has only the foundation.
  const shift = Math.max(0, right - area.x - area.w);
  if (shift > Math.min(columns.x - area.x, card.w / 2)) return undefined;
  const x = Math.max(area.x, columns.x - shift - (right - columns.x - columns.w) / 2);
  return {
    ...pyramid,
    columns: { ...columns, x: columns.x - shift },
    foundations: { x, y: columns.y, ...card },
    foundationCard: card,
    ...threePiles(right - shift, columns.y, card),
  };
}
