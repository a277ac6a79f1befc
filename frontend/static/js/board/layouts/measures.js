/** What a layout consists of, and the sizes that every arrangement shares. */

/** @import {Rect, Size} from "../../common/types.js" */

const WIDEST_PITCH = 1.24; // From one pile to the next, in card widths.
const FINGER_STEP = 26; // In pixels.
const RUN_STRIPS = 12; // The covered cards of a run from King to Ace.
/** Below this width a card has the compact face, and may be a little squat. */
export const COMPACT_BELOW = 74;
/** A narrower card has no room for a corner index. */
export const PLAIN_BELOW = 40;
/** In pixels. A laptop has more. */
export const LOW_TABLE = 460;

/** @typedef {import("../../engine/rules.js").Rules} Shape */

/**
 * @typedef {object} Layout
 * @property {Size} card
 * @property {Rect} columns With the signs above them, like `foundations`.
 * @property {number} columnRows
 * @property {number} [step] From one row to the next, where the columns never grow.
 * @property {Rect} foundations
 * @property {number} foundationsPerRow
 * @property {Size} foundationCard
 * @property {Rect} [cells] Their cards are the size of those on the foundations.
 * @property {number} [cellsPerRow]
 * @property {Rect} [stockRow] The row that holds the stock and the fanned waste.
 * @property {Rect} [aboveWaste] Spare room, where a long waste goes on in more rows.
 * @property {Rect} [stock] In place of `stockRow`. The deals that are left fan out across it.
 * @property {Rect} [waste] With `stock`. The cards of one draw fan out across it.
 * @property {Rect} [next] The stock's face-up card.
 * @property {Size} [stockCard] Of the stock and the waste, if not `card`.
 * @property {boolean} [keepsStockLeft] It is mirrored for either hand.
 * @property {boolean} [isPicture]
 * @property {boolean} [leftHanded]
 * @property {boolean} [largePrint] Covered cards then get more room, where there is any.
 */

/** @typedef {(area: Rect, card: Size, shape: Shape) => Layout | undefined} Arrangement */
/** @typedef {[Arrangement, number]} Choice With a weight, by which its card width is multiplied. */

/**
 * Whether the game has so few columns that much of the table is empty.
 * @param {Shape} shape
 */
export const isNarrow = ({ columns, foundations }) =>
  columns.length < Math.min(7, foundations.length);

/**
 * Whether all of the waste matters, as there is only one pass.
 * @param {Shape} shape
 */
export const hasLongWaste = (shape) =>
  shape.hasWaste && shape.variant.draw.redeals === 0 && !shape.variant.clears_columns;

/**
 * How many readable strips a column must have room for. A face-down card takes part of one.
 * @param {Shape} shape
 */
export function stripsFor({ longestColumn, variant }) {
  // These columns have no useful limit, and few games need more.
  if (variant.lifts === "any" || variant.draw.to === "columns") return 21;
  return variant.face_down ? RUN_STRIPS + variant.rows / 2 : longestColumn - 1;
}

/** @param {Size} card */
export const gapFor = (card) => Math.max(3, Math.round(card.w * 0.085));

/**
 * Between two groups of piles.
 * @param {Size} card
 */
export const spaceFor = (card) => Math.max(10, gapFor(card) * 2.2);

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
 * @param {Shape} shape
 */
export function columnStep({ card, columns, columnRows, step, cells, largePrint }, shape) {
  if (step) return step;
  const isCompact = card.w < COMPACT_BELOW;
  const usual = card.w * ((isCompact ? 0.44 : 0.28) + (largePrint ? 0.14 : 0));
  if (!cells && shape.variant.lifts === "card") return usual;
  // Where runs move, a finger often picks a covered card, so a tall screen shows more of each.
  const wide = Math.max(
    Math.min(FINGER_STEP, card.h * 0.55),
    usual + card.w * (isCompact ? 0.2 : 0.1),
  );
  return Math.max(usual, Math.min(wide, (columns.h / columnRows - card.h) / RUN_STRIPS));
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
