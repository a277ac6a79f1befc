/**
 * Divides the table into regions. Every arrangement is tried, and the one that allows the largest
 * cards wins, on condition that the longest possible column stays readable.
 */

/** @import {Rect, Size} from "../common/types.js" */

const LARGEST_CARD = 200;
const SMALLEST_CARD = 12;
const SMALL_TABLE = 255_000; // In square pixels: a phone with the browser's own bars showing.
const WIDEST_PITCH = 1.24; // From one pile to the next, in card widths.
const ROOMY_ABOVE = 140;
const FEW_COLUMNS = 4; // Up to this many columns always go beside the foundations.
/** Below this width a card has the compact face, and may be a little squat. */
export const COMPACT_BELOW = 74;

/**
 * @typedef {object} Shape
 * @property {string[]} columns
 * @property {string[]} foundations
 * @property {number} longestColumn
 * @property {boolean} isTwoWay
 */

/**
 * @typedef {object} Layout
 * @property {Size} card
 * @property {Rect} columns With the signs above them, like `foundations`.
 * @property {number} columnRows
 * @property {Rect} foundations
 * @property {number} foundationsPerRow
 * @property {Size} foundationCard
 * @property {Rect} stockRow The row that holds the stock and the fanned waste.
 * @property {Rect} [aboveWaste] Spare room, where a long waste goes on in more rows.
 * @property {boolean} [leftHanded]
 * @property {boolean} [largePrint] Covered cards then get more room, where there is any.
 */

/** @typedef {(area: Rect, card: Size, shape: Shape) => Layout | undefined} Arrangement */

/**
 * Whether the game has so few columns that much of the table is empty.
 * @param {Shape} shape
 */
export const isNarrow = (shape) => shape.columns.length < shape.foundations.length;

/** @param {Size} card */
export const gapFor = (card) => Math.max(3, Math.round(card.w * 0.085));

/**
 * The room above each column and foundation for the sign of its direction.
 * @param {Size} card
 * @param {Shape} shape
 */
export const signHeight = (card, shape) =>
  shape.isTwoWay ? Math.min(26, Math.max(16, Math.round(card.w * 0.22))) : 0;

/**
 * From one row of foundations to the next.
 * @param {Size} foundationCard
 * @param {Size} card
 * @param {Shape} shape
 */
export const rowPitch = (foundationCard, card, shape) =>
  signHeight(card, shape) + foundationCard.h + gapFor(card);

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
  const layout = best ?? layOut({ w: table.w * 1.25 + 8, h: table.h * 1.25 + 8 }, shape, false);
  return leftHanded ? mirrored(layout, table.w) : layout;
}

/**
 * @param {Shape} shape
 * @returns {[Arrangement, number][]} Each with a weight, by which its card width is multiplied.
 */
function choicesFor(shape) {
  if (shape.columns.length <= FEW_COLUMNS) {
    return [
      [beside(1), 1],
      [sideFoundations, 1],
    ];
  }
  return [
    [stacked(1, 1), 1],
    [beside(0.8), 0.97],
    // On a tall screen, whichever is the longer row is split in two.
    isNarrow(shape) ? [stacked(1, 2), 1.05] : [stacked(2, 1), 0.85],
  ];
}

/**
 * @param {Arrangement} arrange
 * @param {Rect} area
 * @param {Shape} shape
 */
function largestFit(arrange, area, shape) {
  for (let w = LARGEST_CARD; w >= SMALLEST_CARD; w--) {
    for (const ratio of w < COMPACT_BELOW ? [1.4, 1.3, 1.2, 1.1] : [1.4]) {
      const layout = arrange(area, { w, h: Math.round(w * ratio) }, shape);
      if (layout && holdsColumns(layout, shape, area.w * area.h < SMALL_TABLE)) return layout;
    }
  }
  return undefined;
}

/**
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {boolean} isSmall A small table reserves less, or its cards would always be tiny.
 */
function holdsColumns({ card, columns, columnRows }, shape, isSmall) {
  const perRow = Math.ceil(shape.columns.length / columnRows);
  const strip = Math.min(Math.max(isSmall ? 11 : 13, card.w * 0.17), card.w * 0.42);
  // Two rows share their height, and both are seldom at their longest.
  const otherRow = isSmall ? 0.25 : 0.4;
  const strips = (shape.longestColumn - 1) * (columnRows === 1 ? 1 : 1 + otherRow);
  const needed = columnRows * rowPitch(card, card, shape) - gapFor(card) + strips * strip;
  return span(perRow, card) <= columns.w && needed <= columns.h;
}

/**
 * The width of a row of cards set as close as they may be.
 * @param {number} count
 * @param {Size} card
 */
const span = (count, card) => count * (card.w + gapFor(card)) - gapFor(card);

/**
 * @param {Size} card
 * @param {number} scale
 */
const scaled = (card, scale) => ({ w: Math.floor(card.w * scale), h: Math.floor(card.h * scale) });

/**
 * The middle of the area, where it is wider than `count` piles need.
 * @param {Rect} area
 * @param {number} count
 * @param {Size} card
 */
function centred(area, count, card, pitch = WIDEST_PITCH) {
  const w = Math.min(area.w, ((count - 1) * pitch + 1) * card.w);
  return { ...area, x: area.x + (area.w - w) / 2, w };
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
  if (foundationRows > 1 && area.w / perRow > COMPACT_BELOW) return undefined;
  const isTight = span(count, card) > w;
  const narrow = Math.floor((w - (count - 1) * (gapFor(card) / 2)) / count);
  const foundationCard = isTight ? { w: narrow, h: Math.round(narrow * 1.4) } : card;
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
    stockRow: flip(layout.stockRow),
    aboveWaste: layout.aboveWaste && flip(layout.aboveWaste),
  };
}
