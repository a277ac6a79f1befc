/** Card faces. The smaller the card, the more of it goes to its rank and suit. */

import { rankLabel } from "../words/cards.js";
import { COMPACT_BELOW, PLAIN_BELOW } from "./layouts/measures.js";
import { paintSuit, suitColour } from "./suits.js";

/** @import {Card, Size} from "../common/types.js" */
/** @import {VisibleEdge} from "./scene.js" */

export const RANK_FONT = '"Bitter", Georgia, serif';
const CAP_HEIGHT = 0.7; // Of the font size.
const FULL_INDEX = 0.25; // The depth of the corner index, in card widths.
const COMPACT_INDEX = 0.44;
const COURT_RATIO = 1.6; // The height of a court figure, over its width.
const PORTRAIT_ZOOM = 1.08;
const COURTS_WITH_PIP_LEFT = ["JS", "QH", "KS", "KH", "KC", "KD"];

/** @type {Record<string, [number[], number[]]>} Heights, 0 to 1, of the side and middle pips. */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** @typedef {"full" | "compact" | "plain" | "top" | "left" | "right"} Style */

/**
 * Picks a face for the visible part of a card. `strip` is 0 if the whole card is visible.
 * @param {Size & VisibleEdge} place
 * @param {boolean} largePrint
 * @returns {{style: Style, strip: number}}
 */
export function faceFor({ w, edge, strip = 0 }, largePrint) {
  const isCompact = largePrint || w < COMPACT_BELOW;
  if (!edge && (largePrint || w < PLAIN_BELOW)) return { style: "plain", strip: 0 };
  if (!edge) return { style: isCompact ? "compact" : "full", strip: 0 };
  const index = strip > w * COMPACT_INDEX ? 0.36 : FULL_INDEX;
  return { style: edge, strip: isCompact ? strip : Math.min(strip, Math.round(w * index)) };
}

/** @param {Card} card */
const isCourt = (card) => "JQK".includes(card[0]);

/**
 * @param {Card} card
 * @param {Style} style
 */
export const hasArt = (card, style) => isCourt(card) && (style === "full" || style === "compact");

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Card} card
 * @param {Size & {style: Style, strip: number}} face
 * @param {{fourColours: boolean, art?: CanvasImageSource}} look
 */
export function paintFace(ctx, card, { w, h, style, strip }, { fourColours, art }) {
  const suit = card[1];
  ctx.fillStyle = suitColour(suit, fourColours);
  if (style === "top") return paintTopIndex(ctx, card, w, strip);
  if (style === "left" || style === "right") {
    const x = style === "left" ? strip / 2 + 0.5 : w - strip / 2 - 0.5;
    paintRank(ctx, card, x, strip * 0.2, strip * 0.72, strip * 0.86);
    return paintSuit(ctx, suit, x, strip * 1.48, strip * 0.76);
  }
  if (style === "plain") {
    paintRank(ctx, card, w / 2, h * 0.09, h * 0.37, w * 0.84);
    return paintSuit(ctx, suit, w / 2, h * 0.74, h * 0.4);
  }
  if (style === "compact") return paintCompact(ctx, card, w, h, art);
  for (let half = 0; half < 2; half++) {
    paintRank(ctx, card, 0.115 * w, 0.05 * w, 0.165 * w, 0.185 * w);
    paintSuit(ctx, suit, 0.115 * w, 0.34 * w, 0.125 * w);
    ctx.transform(-1, 0, 0, -1, w, h);
  }
  if (isCourt(card)) paintCourt(ctx, card, w, h, art);
  else paintPips(ctx, card, w, h);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Card} card
 * @param {number} x Its middle.
 * @param {number} top
 * @param {number} height
 * @param {number} widest A wider rank, such as 10, is condensed.
 */
function paintRank(ctx, card, x, top, height, widest) {
  ctx.font = `700 ${height / CAP_HEIGHT}px ${RANK_FONT}`;
  ctx.textAlign = "center";
  ctx.fillText(rankLabel(card), x, top + height, widest);
}

/**
 * Rank and suit, filling a strip along the top.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Card} card
 * @param {number} w
 * @param {number} strip
 */
function paintTopIndex(ctx, card, w, strip) {
  const height = Math.min(strip * 0.7, strip - 3.5, w * 0.36);
  const top = (strip - height) / 2 + 0.4;
  const inset = Math.max(w * 0.125, height * 0.62 + w * 0.05);
  const isTen = card[0] === "T";
  const widest = Math.min(height * 1.55, w * 0.5);
  paintRank(ctx, card, isTen ? w * 0.05 + widest / 2 : inset, top, height, widest);
  paintSuit(ctx, card[1], w - inset + height * 0.05, strip / 2 + 0.3, height * 1.14);
}

/**
 * A large index, over one pip or over the head and shoulders of a court figure.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Card} card
 * @param {number} w
 * @param {number} h
 * @param {CanvasImageSource | undefined} art Missing until it has loaded.
 */
function paintCompact(ctx, card, w, h, art) {
  const strip = Math.floor(w * COMPACT_INDEX);
  const body = h - strip;
  paintTopIndex(ctx, card, w, strip);
  if (!art) {
    paintSuit(ctx, card[1], w / 2, strip + body * 0.47, Math.min(w * 0.62, body * 0.7));
    return;
  }
  const inset = w * 0.045;
  ctx.beginPath();
  ctx.roundRect(inset, strip, w - 2 * inset, body - inset, w * 0.05);
  ctx.clip();
  const across = w * PORTRAIT_ZOOM;
  ctx.drawImage(art, (w - across) / 2, strip, across, across * COURT_RATIO);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Card} card
 * @param {number} w
 * @param {number} h
 */
function paintPips(ctx, [rank, suit], w, h) {
  if (rank === "A") return paintSuit(ctx, suit, w / 2, h / 2, w * 0.52);
  const [sides, middle] = PIPS[rank];
  const size = w * (sides.length > 3 ? 0.205 : 0.225);
  const top = w * 0.17 + size / 2;
  const pip = (/** @type {number} */ x, /** @type {number} */ share) =>
    paintSuit(ctx, suit, x * w, top + share * (h - 2 * top), size, share > 0.5);
  for (const share of sides) [0.34, 0.66].forEach((x) => pip(x, share));
  for (const share of middle) pip(0.5, share);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Card} card
 * @param {number} w
 * @param {number} h
 * @param {CanvasImageSource | undefined} art Missing until it has loaded.
 */
function paintCourt(ctx, card, w, h, art) {
  const [x, y] = [w * 0.215, w * 0.215];
  const [across, down] = [w - 2 * x, h - 2 * y];
  if (art) {
    ctx.drawImage(art, x, y, across, down);
    const side = COURTS_WITH_PIP_LEFT.includes(card) ? -1 : 1;
    for (const turn of [1, -1]) {
      const [dx, dy] = [turn * side * across * 0.365, -turn * down * 0.4];
      paintSuit(ctx, card[1], w / 2 + dx, h / 2 + dy, across * 0.24, turn < 0);
    }
  } else {
    paintSuit(ctx, card[1], w / 2, h / 2, across * 0.6);
  }
  ctx.strokeStyle = "#22304d";
  ctx.lineWidth = w * 0.007;
  ctx.strokeRect(x, y, across, down);
}
