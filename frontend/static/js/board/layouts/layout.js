/**
 * Divides the table into regions. Every arrangement is tried, and the one that allows the largest
 * cards wins, on condition that the longest possible column stays readable.
 */

import {
  COMPACT_BELOW,
  LOW_TABLE,
  PLAIN_BELOW,
  gapFor,
  hasLongWaste,
  rowPitch,
  span,
  stripsFor,
} from "./measures.js";
import { CHOICES_WITH_CELLS, CLASSIC_CHOICES } from "./top_row.js";
import { CLEARING_CHOICES, choicesWithStock } from "./stock_row.js";

/** @import {Rect, Size} from "../../common/types.js" */
/** @import {Arrangement, Layout, Shape} from "./measures.js" */

const LARGEST_CARD = 200;
const SMALLEST_CARD = 12;
const SMALL_TABLE = 255_000; // In square pixels: a phone with the browser's own bars showing.

/**
 * @param {Size} table
 * @param {Shape} shape
 * @param {boolean} leftHanded
 * @returns {Layout}
 */
export function layOut(table, shape, leftHanded) {
  const margin = Math.max(4, Math.round(Math.min(table.w, table.h) * 0.018));
  const area = { x: margin, y: margin, w: table.w - 2 * margin, h: table.h - 2 * margin };
  const fitting = choicesFor(shape).flatMap(([arrange, weight]) => {
    const layout = largestFit(arrange, area, shape);
    return layout ? [{ layout, score: layout.card.w * weight }] : [];
  });
  const best = fitting.sort((one, other) => other.score - one.score)[0]?.layout;
  if (!best) return layOut({ w: table.w * 1.25 + 8, h: table.h * 1.25 + 8 }, shape, leftHanded);
  return leftHanded || best.keepsStockLeft ? mirrored(best, table.w) : best;
}

/** @param {Shape} shape */
function choicesFor(shape) {
  if (shape.cells.length) return CHOICES_WITH_CELLS;
  if (shape.variant.clears_columns) return CLEARING_CHOICES;
  const isRowFull = shape.hasWaste && shape.foundations.length + 3 > shape.columns.length;
  return isRowFull || hasLongWaste(shape) ? choicesWithStock(shape) : CLASSIC_CHOICES;
}

/**
 * @param {Arrangement} arrange
 * @param {Rect} area
 * @param {Shape} shape
 */
function largestFit(arrange, area, shape) {
  for (let w = LARGEST_CARD; w >= SMALLEST_CARD; w--) {
    for (const ratio of ratiosFor(w, area, shape)) {
      const layout = arrange(area, { w, h: Math.round(w * ratio) }, shape);
      if (layout && holdsColumns(layout, shape, area.w * area.h < SMALL_TABLE)) return layout;
    }
  }
  return undefined;
}

/**
 * The heights that a card may have, in widths, the best first.
 * @param {number} w
 * @param {Rect} area
 * @param {Shape} shape
 */
function ratiosFor(w, area, shape) {
  const isCompact = w < COMPACT_BELOW;
  if (shape.cells.length || hasLongWaste(shape)) return isCompact ? [1.4, 1.3, 1.2, 1.1] : [1.4];
  // On a sideways phone, only the compact face is easy to read.
  if (!isCompact) return area.h < LOW_TABLE ? [] : [1.4];
  // A narrow card is easier to tap if it is tall.
  return w < PLAIN_BELOW && area.h > area.w ? [1.6, 1.4] : [1.4, 1.3];
}

/**
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {boolean} isSmall A small table reserves less, or its cards would always be tiny.
 */
function holdsColumns({ card, columns, columnRows, step }, shape, isSmall) {
  if (step) return true;
  const perRow = Math.ceil(shape.columns.length / columnRows);
  const strip = Math.min(Math.max(isSmall ? 11 : 13, card.w * 0.17), card.w * 0.42);
  // Two rows share their height, and both are seldom at their longest.
  const otherRow = isSmall ? 0.25 : 0.4;
  const strips = stripsFor(shape) * (columnRows === 1 ? 1 : 1 + otherRow);
  const needed = columnRows * rowPitch(card, card, shape) - gapFor(card) + strips * strip;
  return span(perRow, card) <= columns.w && needed <= columns.h;
}

/**
 * Regions change sides; the columns keep their order.
 * @param {Layout} layout
 * @param {number} width
 * @returns {Layout}
 */
function mirrored(layout, width) {
  const flip = (/** @type {Rect} */ rect) => ({ ...rect, x: width - rect.x - rect.w });
  return {
    ...layout,
    leftHanded: true,
    columns: flip(layout.columns),
    foundations: flip(layout.foundations),
    cells: layout.cells && flip(layout.cells),
    stockRow: layout.stockRow && flip(layout.stockRow),
    stock: layout.stock && flip(layout.stock),
    waste: layout.waste && flip(layout.waste),
    next: layout.next && flip(layout.next),
    aboveWaste: layout.aboveWaste && flip(layout.aboveWaste),
  };
}
