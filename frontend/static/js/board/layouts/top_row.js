/** The arrangements with one row of columns, and the other piles above it or down its sides. */

import { LOW_TABLE, centred, gapFor, scaled, spaceFor, span } from "./measures.js";

/** @import {Size} from "../../common/types.js" */
/** @import {Arrangement, Choice, Shape} from "./measures.js" */

const COLUMN_PITCH = 1.22; // At most, in card widths.
const SMALLEST_SCALE = 0.76; // Of a card in a cell or on a foundation, against one in a column.
const TIGHT_GAP = 0.75; // Between the piles on one mat, against the usual gap.
const FAN = 0.36; // From one drawn card to the next, in card widths.
const DEALS_FAN = 0.7; // The reach of the deals behind the next one.

/**
 * Players know these games with the cells on top, so the flanks must give much larger cards to win.
 * @type {Choice[]}
 */
export const CHOICES_WITH_CELLS = [
  [oneRowAbove, 1],
  [twoRowsAbove, 0.95],
  [flanks, 0.86],
];

/**
 * How far a mat reaches beyond the piles on it.
 * @param {Size} card
 */
export const matMargin = (card) => Math.max(2.5, gapFor(card) * 0.6);

/**
 * The cells on the left and the foundations on the right, in one row above the columns.
 * @type {Arrangement}
 */
function oneRowAbove(area, card, { columns, cells, foundations }) {
  const count = cells.length + foundations.length;
  const [gap, space] = [gapFor(card) * TIGHT_GAP, spaceFor(card)];
  const { x, y, w, h } = centred(
    area,
    columns.length,
    card,
    count > columns.length ? 1.3 : COLUMN_PITCH,
  );
  const width = Math.min(card.w, Math.floor((w - space - (count - 2) * gap) / count));
  if (width < card.w * SMALLEST_SCALE) return undefined;
  const small = { w: width, h: Math.round((card.h * width) / card.w) };
  const pitch = Math.min(width + gapFor(card), (w - space - 2 * width) / (count - 2));
  const [left, right] = [cells, foundations].map(({ length }) => (length - 1) * pitch + width);
  const top = small.h + space;
  return {
    card,
    cells: { x, y, w: left, h: small.h },
    cellsPerRow: cells.length,
    foundations: { x: x + w - right, y, w: right, h: small.h },
    foundationsPerRow: foundations.length,
    foundationCard: small,
    columns: { x, y: y + top, w, h: h - top },
    columnRows: 1,
  };
}

/**
 * For many cells on a tall screen: the foundations, then the cells, then the columns.
 * @type {Arrangement}
 */
function twoRowsAbove(area, card, { columns, cells, foundations }) {
  const { x, y, w, h } = centred(area, columns.length, card, COLUMN_PITCH);
  if (span(cells.length, card) > w) return undefined;
  const row = card.h + spaceFor(card);
  const right = ((w - card.w) * (foundations.length - 1)) / (columns.length - 1) + card.w;
  return {
    card,
    cells: { x, y: y + row, w, h: card.h },
    cellsPerRow: cells.length,
    foundations: { x: x + w - right, y, w: right, h: card.h },
    foundationsPerRow: foundations.length,
    foundationCard: card,
    columns: { x, y: y + 2 * row + gapFor(card), w, h: h - 2 * row - gapFor(card) },
    columnRows: 1,
  };
}

/**
 * For a low screen: the columns at full height, between the cells and the foundations.
 * @type {Arrangement}
 */
function flanks(area, card, { columns, cells, foundations }) {
  if (area.h > LOW_TABLE) return undefined;
  const [rows, gap, space] = [foundations.length, gapFor(card), spaceFor(card)];
  const scale = Math.min(1, (area.h - (rows - 1) * gap) / rows / card.h);
  if (scale < SMALLEST_SCALE) return undefined;
  const small = scaled(card, scale);
  const cellsPerRow = Math.ceil(cells.length / rows);
  const left = span(cellsPerRow, small);
  const between = { ...area, w: area.w - left - small.w - 2 * space };
  const { w } = centred(between, columns.length, card, COLUMN_PITCH);
  const x = area.x + (between.w - w) / 2;
  const side = { y: area.y, h: rows * (small.h + gap) - gap };
  return {
    card,
    cells: { ...side, x, w: left },
    cellsPerRow,
    foundations: { ...side, x: x + left + w + 2 * space, w: small.w },
    foundationsPerRow: 1,
    foundationCard: small,
    columns: { ...area, x: x + left + space, w },
    columnRows: 1,
  };
}

/** @type {Choice[]} For games such as Klondike, Spider and Yukon. */
export const CLASSIC_CHOICES = [
  [topRow, 1],
  [sides, 0.9],
];

/**
 * How far the cards of one draw spread.
 * @param {Size} card
 * @param {Shape} shape
 */
const fanOf = (card, { variant }) => Math.min(2, variant.draw.cards - 1) * Math.round(card.w * FAN);

/**
 * The stock, the waste and the foundations in one row above the columns.
 * @type {Arrangement}
 */
function topRow(area, card, shape) {
  const { columns, foundations, hasStock, variant } = shape;
  const { x, y, w, h } = centred(area, columns.length, card, COLUMN_PITCH);
  const pitch = (w - card.w) / (columns.length - 1);
  // Finished runs are never played, so their size is free.
  const small = variant.removes_runs ? scaled(card, Math.max(0.7, 46 / card.w)) : card;
  const width = variant.removes_runs
    ? Math.min(span(foundations.length, small), small.w * 4.5)
    : (foundations.length - 1) * pitch + card.w;
  const stockWidth = small.w * (shape.hasWaste ? 1 : 1 + DEALS_FAN);
  const wasteWidth = card.w + fanOf(card, shape);
  const taken = shape.hasWaste ? pitch + wasteWidth : hasStock ? stockWidth : 0;
  if (width + gapFor(card) + taken > w) return undefined;
  const row = { y, h: small.h };
  const top = small.h + spaceFor(card);
  return {
    card,
    columns: { x, y: y + top, w, h: h - top },
    columnRows: 1,
    foundations: { ...row, x: hasStock ? x : x + w - width, w: width },
    foundationsPerRow: foundations.length,
    foundationCard: small,
    stockCard: small,
    stock: hasStock ? { ...row, x: x + w - stockWidth, w: stockWidth } : undefined,
    waste: shape.hasWaste ? { ...row, x: x + w - taken, w: wasteWidth } : undefined,
    // Players know it there. Only on an upright screen does it go to the side of the thumb.
    keepsStockLeft: hasStock && area.w > area.h,
  };
}

/**
 * The columns at full height, and the other piles down the sides.
 * @type {Arrangement}
 */
function sides(area, card, shape) {
  const { columns, foundations, hasStock, variant } = shape;
  const isSplit = shape.hasWaste; // The foundations then take the other side.
  if (isSplit && area.h > LOW_TABLE) return undefined;
  const [rows, gap, space] = [foundations.length, gapFor(card), spaceFor(card) * 1.25];
  const fit = Math.min(1, (area.h - (rows - 1) * gap) / rows / card.h);
  const scale = variant.removes_runs ? 0.8 : fit;
  if (scale < SMALLEST_SCALE || (hasStock && !isSplit && !variant.removes_runs)) return undefined;
  const small = scaled(card, scale);
  const stockCard = isSplit ? card : small;
  const [left, right] = [isSplit ? small.w + space : 0, stockCard.w + space];
  const between = { ...area, w: area.w - left - right };
  const { w } = centred(between, columns.length, card, COLUMN_PITCH);
  const x = area.x + (between.w - w) / 2;
  const side = { x: x + left + w + space, w: stockCard.w };
  const stockHeight = isSplit ? card.h : small.h + small.w * DEALS_FAN * 0.6;
  const above = hasStock && !isSplit ? stockHeight + space : 0;
  const waste = { ...side, y: area.y + card.h + space, h: card.h + fanOf(card, shape) };
  if (isSplit ? waste.y + waste.h > area.y + area.h : above + 2 * small.h > area.h)
    return undefined;
  return {
    card,
    columns: { ...area, x: x + left, w },
    columnRows: 1,
    foundations: {
      x: isSplit ? x : side.x,
      y: area.y + above,
      w: small.w,
      h: Math.min(area.h - above, rows * (small.h + gap) - gap),
    },
    foundationsPerRow: 1,
    foundationCard: small,
    stockCard,
    stock: hasStock ? { ...side, y: area.y, h: stockHeight } : undefined,
    waste: isSplit ? waste : undefined,
  };
}
