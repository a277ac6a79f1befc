/** The arrangements of a game with a stock and a long waste. */

import { COMPACT_BELOW, centred, gapFor, isNarrow, rowPitch, scaled, span } from "./measures.js";

/** @import {Arrangement, Shape} from "./measures.js" */

const ROOMY_ABOVE = 140;
const MANY_FOUNDATIONS = 12; // More need two rows on a phone.
const FEW_COLUMNS = 4; // Up to this many columns always go beside the foundations.

/**
 * @param {Shape} shape
 * @returns {[Arrangement, number][]} Each with a weight, by which its card width is multiplied.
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
