/** The arrangements of a game with cells. Its columns always lie in one row. */

import { LOW_TABLE, centred, gapFor, scaled, spaceFor, span } from "./measures.js";

/** @import {Size} from "../../common/types.js" */
/** @import {Arrangement} from "./measures.js" */

const COLUMN_PITCH = 1.22; // At most, in card widths.
const SMALLEST_SCALE = 0.76; // Of a card in a cell or on a foundation, against one in a column.
const TIGHT_GAP = 0.75; // Between the piles on one mat, against the usual gap.

/**
 * Players know these games with the cells on top, so the flanks must give much larger cards to win.
 * @type {[Arrangement, number][]} Each with a weight, by which its card width is multiplied.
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
