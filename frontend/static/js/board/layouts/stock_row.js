/** The arrangements in which the stock and the waste have a row to themselves. */

import {
  COMPACT_BELOW,
  centred,
  gapFor,
  isNarrow,
  rowPitch,
  scaled,
  spaceFor,
  span,
} from "./measures.js";

/** @import {Rect, Size} from "../../common/types.js" */
/** @import {Arrangement, Choice, Shape} from "./measures.js" */

const ROOMY_ABOVE = 140;
const MANY_FOUNDATIONS = 12; // More need two rows on a phone.
const FEW_COLUMNS = 4; // Up to this many columns always go beside the foundations.
const PLACE_PITCH = 1.1; // At most, in card widths.
const LEAST_STEP = 0.45; // From one row to the next, in card widths.
const MOST_STEP = 0.6; // In card heights.

/**
 * For a game with a long waste.
 * @param {Shape} shape
 * @returns {Choice[]}
 */
export function choicesWithStock(shape) {
  if (shape.columns.length <= FEW_COLUMNS) {
    return [
      [beside(1), 1],
      [sideFoundations, 1],
    ];
  }
  const foundationRows = shape.foundations.length > MANY_FOUNDATIONS ? 2 : 1;
  return [
    [stacked(1, 1), 1],
    [beside(0.8), 0.97],
    // On a tall screen, whichever is the longer row is split in two.
    isNarrow(shape) ? [stacked(1, 2), 1.05] : [stacked(2, foundationRows), 0.85],
  ];
}

/**
 * Foundations on top, then the columns, then the stock and the waste.
 * @param {number} columnRows
 * @param {number} foundationRows Two rows are used only when the cards are already small.
 * @returns {Arrangement}
 */
const stacked = (columnRows, foundationRows) => (area, card, shape) => {
  const count = Math.ceil(shape.foundations.length / foundationRows);
  const perRow = Math.ceil(shape.columns.length / columnRows);
  const { x, y, w, h } = centred(area, perRow, card, 1.3);
  if (foundationRows > 1 && area.w / shape.columns.length > COMPACT_BELOW) return undefined;
  const isTight = span(count, card) > w;
  const narrow = Math.floor((w - (count - 1) * (gapFor(card) / 2)) / count);
  const foundationCard = isTight
    ? { w: narrow, h: Math.round(narrow * (foundationRows > 1 && !isNarrow(shape) ? 1.15 : 1.4)) }
    : card;
  const inStepWithColumns = (w - card.w) / (perRow - 1) / card.w;
  const space = gapFor(card) * 2;
  const height = foundationRows * rowPitch(foundationCard, card, shape) - gapFor(card);
  const top = height + space * foundationRows;
  return {
    card,
    foundations: centred({ x, y, w, h: height }, count, card, inStepWithColumns),
    foundationsPerRow: count,
    foundationCard,
    columns: { x, y: y + top, w, h: h - top - card.h - space },
    columnRows,
    stockRow: { x, y: y + h - card.h, w, h: card.h },
  };
};

/**
 * Columns at full height, and everything else in a panel four foundations wide.
 * @param {number} scale The foundations' size against the other cards'.
 * @returns {Arrangement}
 */
const beside = (scale) => (area, card, shape) => {
  const perRow = 4;
  const piles = shape.columns.length + perRow * scale;
  const { x, y, w, h } = centred(area, piles + 0.3, card, 1.17);
  const foundationCard = scaled(card, scale);
  const space = gapFor(card) * 2;
  const slack = w - span(shape.columns.length, card) - span(perRow, foundationCard) - 1.5 * space;
  const panelWidth = span(perRow, foundationCard) + (slack * (perRow - 1)) / (piles + 1);
  const panel = { x: x + w - panelWidth, w: panelWidth };
  const rows = Math.ceil(shape.foundations.length / perRow);
  const top = rows * rowPitch(foundationCard, card, shape) - gapFor(card);
  const spare = h - top - card.h - 2 * space;
  // Large cards give up a little of their size, so that the table is not crowded.
  const wanted = card.h * (card.w > ROOMY_ABOVE ? 1.4 : 0.45);
  if (slack < 0 || spare < wanted) return undefined;
  return {
    card,
    columns: { x, y, w: w - panelWidth - 1.5 * space - (2 * slack) / (piles + 1), h },
    columnRows: 1,
    foundations: { ...panel, y, h: top },
    foundationsPerRow: perRow,
    foundationCard,
    aboveWaste: { ...panel, y: y + top + space, h: spare + space },
    stockRow: { ...panel, y: y + h - card.h, h: card.h },
  };
};

/**
 * For a tall screen: foundations down the side of the columns, the stock and the waste below.
 * @type {Arrangement}
 */
function sideFoundations(area, card, shape) {
  const perRow = Math.ceil(shape.foundations.length / 4);
  const rows = Math.ceil(shape.foundations.length / perRow);
  const { x, y, w, h } = centred(area, shape.columns.length + perRow + 0.2, card, 1.3);
  const space = gapFor(card) * 2;
  const upper = h - card.h - space;
  const sideHeight = rows * rowPitch(card, card, shape) - gapFor(card);
  if (sideHeight > upper) return undefined;
  const sideWidth = span(perRow, card);
  const slack = w - sideWidth - span(shape.columns.length, card) - space;
  const columnsWidth = w - sideWidth - space - Math.max(0, slack) * 0.45;
  return {
    card,
    columns: { x, y, w: columnsWidth, h: upper },
    columnRows: 1,
    foundations: { x: x + w - sideWidth, y, w: sideWidth, h: sideHeight },
    foundationsPerRow: perRow,
    foundationCard: card,
    stockRow: { x, y: y + h - card.h, w, h: card.h },
  };
}

/** @type {Choice[]} For a game whose aim is to clear the columns. Those never grow. */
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
 * The waste, the stock's face-up card and the stock.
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
  // On a narrow table, the pyramid moves away from the stock.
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
