/** The arrangements of games such as Klondike, Spider and Yukon, which have no long waste to read. */

import { LOW_TABLE, centred, gapFor, scaled, spaceFor, span } from "./measures.js";

/** @import {Size} from "../../common/types.js" */
/** @import {Arrangement, Shape} from "./measures.js" */

const PITCH = 1.2; // At most, in card widths.
const FAN = 0.36; // From one drawn card to the next, in card widths.
const DEALS_FAN = 0.7; // The reach of the deals behind the next one.

/** @type {[Arrangement, number][]} Each with a weight, by which its card width is multiplied. */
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
  const { x, y, w, h } = centred(area, columns.length, card, PITCH);
  const pitch = (w - card.w) / (columns.length - 1);
  // No card is played from these piles, so they need not be the size of the others.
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
  const isSplit = shape.hasWaste; // The foundations then have a side to themselves.
  if (isSplit && area.h > LOW_TABLE) return undefined;
  const [rows, gap, space] = [foundations.length, gapFor(card), spaceFor(card) * 1.25];
  const fit = Math.min(1, (area.h - (rows - 1) * gap) / rows / card.h);
  const scale = variant.removes_runs ? 0.8 : fit;
  if (scale < 0.76 || (hasStock && !isSplit && !variant.removes_runs)) return undefined;
  const small = scaled(card, scale);
  const stockCard = isSplit ? card : small;
  const [left, right] = [isSplit ? small.w + space : 0, stockCard.w + space];
  const between = { ...area, w: area.w - left - right };
  const { w } = centred(between, columns.length, card, PITCH);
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
