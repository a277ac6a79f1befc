/** What a layout consists of, and the sizes that every arrangement shares. */

/** @import {Rect, Size} from "../../common/types.js" */

const WIDEST_PITCH = 1.24; // From one pile to the next, in card widths.
const RUN_STRIPS = 12; // The covered cards of a run from King to Ace.
/** Below this width a card has the compact face, and may be a little squat. */
export const COMPACT_BELOW = 74;

/**
 * @typedef {object} Shape
 * @property {string[]} columns
 * @property {string[]} cells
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
 * @property {Rect} [cells] Their cards are the size of those on the foundations.
 * @property {number} [cellsPerRow]
 * @property {Rect} [stockRow] The row that holds the stock and the fanned waste.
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
 * From one card of a column to the next, while there is room.
 * @param {Layout} layout
 */
export function columnStep({ card, columns, cells, largePrint }) {
  const isCompact = card.w < COMPACT_BELOW;
  const usual = card.w * ((isCompact ? 0.44 : 0.28) + (largePrint ? 0.14 : 0));
  if (!cells) return usual;
  // With cells, a finger often picks a covered card, so a tall screen shows more of each.
  const wide = usual + card.w * (isCompact ? 0.2 : 0.1);
  return Math.max(usual, Math.min(wide, (columns.h - card.h) / RUN_STRIPS));
}

/**
 * The width of a row of cards set as close as they may be.
 * @param {number} count
 * @param {Size} card
 */
export const span = (count, card) => count * (card.w + gapFor(card)) - gapFor(card);

/**
 * @param {Size} card
 * @param {number} scale
 */
export const scaled = (card, scale) => ({
  w: Math.floor(card.w * scale),
  h: Math.floor(card.h * scale),
});

/**
 * The middle of the area, where it is wider than `count` piles need.
 * @param {Rect} area
 * @param {number} count
 * @param {Size} card
 */
export function centred(area, count, card, pitch = WIDEST_PITCH) {
  const w = Math.min(area.w, ((count - 1) * pitch + 1) * card.w);
  return { ...area, x: area.x + (area.w - w) / 2, w };
}
