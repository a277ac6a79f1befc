/** Paints everything but card faces: blank cards, backs, slots, highlights and badges. */

import { pgettext } from "../common/language.js";
import { SUITS } from "../engine/cards.js";
import { RANK_FONT } from "./faces.js";
import { paintSuit } from "./suits.js";

/** @import {Size} from "../common/types.js" */

export const PAPER = "#fffdf7";
export const GOLD = "#f4c95d";
const NARROWEST = 0.66; // Of its natural width, for condensed text.

/** @type {Record<string, [string, string]>} Background and line colours. */
const BACKS = {
  crimson: ["#9c2331", "#f3c9b6"],
  navy: ["#1f3d73", "#bcd2f2"],
  gold: ["#b5812b", "#fff1c9"],
  ink: ["#23262d", "#d9b866"],
};

/** @type {Record<string, [string, string]>} Outline and fill colours. */
const HIGHLIGHTS = {
  target: ["#ffd966", "#ffd96630"],
  chosen: ["#6fd3ff", "#6fd3ff2e"],
  copy: ["#2f9dff", "#2f9dff52"],
  base: ["#ffb400", "#ffc40059"],
};

/** They differ in lightness as well as hue, for colour-blind players. */
const SIGNS = {
  // Translators: On a sign as wide as a card, beside an arrow. Six letters at most.
  up: { text: pgettext("direction sign", "up"), background: GOLD, ink: "#20190a", tip: -1 },
  down: { text: pgettext("direction sign", "down"), background: "#12294a", ink: "#d6e9ff", tip: 1 },
};

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 */
function outline(ctx, { w, h }, inset = 0) {
  ctx.beginPath();
  ctx.roundRect(inset, inset, w - 2 * inset, h - 2 * inset, Math.max(1, w * 0.07 + 1 - inset / 2));
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {number} blur
 * @param {string} colour
 */
function fillWithShadow(ctx, size, blur, colour) {
  ctx.save();
  // Shadows ignore the context's scale.
  ctx.shadowBlur = blur * ctx.getTransform().a;
  ctx.shadowColor = colour;
  outline(ctx, size);
  ctx.fill();
  ctx.restore();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 */
export function paintBlank(ctx, size) {
  ctx.fillStyle = PAPER;
  fillWithShadow(ctx, size, Math.min(4, size.w * 0.045), "#00000059");
  ctx.strokeStyle = "#3b342640";
  ctx.lineWidth = 1;
  outline(ctx, size, 0.5);
  ctx.stroke();
}

/**
 * The shadow that a dragged card casts.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 */
export function paintShadow(ctx, size) {
  ctx.fillStyle = "#00000047";
  fillWithShadow(ctx, size, 6, "#000000");
}

/**
 * Dims a card that is out of the game.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 */
export function paintShade(ctx, size) {
  ctx.fillStyle = "#0c1a1499";
  outline(ctx, size);
  ctx.fill();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {string} name
 * @param {boolean} isCovered Its border is then thin, or a narrow strip would show nothing else.
 */
export function paintBack(ctx, size, name, isCovered) {
  const { w, h } = size;
  const [background, line] = BACKS[name] ?? BACKS.crimson;
  paintBlank(ctx, size);
  ctx.fillStyle = background;
  ctx.strokeStyle = line;
  outline(ctx, size, isCovered ? Math.max(1.5, w * 0.025) : w * 0.055);
  ctx.fill();

  ctx.save();
  ctx.lineWidth = Math.max(0.6, w * 0.009);
  outline(ctx, size, w * 0.1);
  ctx.stroke();
  ctx.clip();
  ctx.globalAlpha = 0.45;
  ctx.beginPath();
  const mesh = w * 0.13;
  for (let offset = -14 * mesh; offset <= 14 * mesh; offset += mesh) {
    for (const slope of [1, -1]) {
      ctx.moveTo(w / 2 + offset - slope * h * 0.36, 0);
      ctx.lineTo(w / 2 + offset + slope * h * 0.36, h);
    }
  }
  ctx.stroke();
  ctx.restore();

  ctx.lineWidth = Math.max(0.8, w * 0.014);
  ctx.beginPath();
  ctx.arc(w / 2, h / 2, w * 0.27, 0, 2 * Math.PI);
  ctx.fill();
  ctx.stroke();
  ctx.fillStyle = line;
  paintSuit(ctx, "S", w / 2, h / 2, w * 0.3);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {string} label
 * @param {string} [suit] Shown under the label.
 */
export function paintSlot(ctx, size, label, suit) {
  const { w, h } = size;
  ctx.fillStyle = "#00000024";
  ctx.strokeStyle = "#ffffff3d";
  ctx.lineWidth = Math.max(1, w * 0.014);
  outline(ctx, size, ctx.lineWidth);
  ctx.fill();
  ctx.stroke();
  ctx.fillStyle = "#ffffff47";
  paintLabel(ctx, label, w / 2, h * (suit ? 0.3 : 0.5), w * 0.46, w * 0.8);
  if (suit) paintSuit(ctx, suit, w / 2, h * 0.67, w * 0.46);
}

/**
 * An empty cell. Its dashes and its word tell it from a foundation and from an empty column.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 */
export function paintCell(ctx, size) {
  const { w, h } = size;
  ctx.strokeStyle = "#ffffff66";
  ctx.lineWidth = Math.max(1, w * 0.014);
  ctx.setLineDash([w * 0.07, w * 0.05]);
  outline(ctx, size, ctx.lineWidth);
  ctx.stroke();
  ctx.fillStyle = "#ffffff66";
  paintLabel(
    ctx,
    pgettext("on an empty cell", "FREE"),
    w / 2,
    h / 2,
    Math.max(11, w * 0.17),
    w * 0.8,
  );
}

/**
 * An arrowhead and a word for the direction that a pile builds in.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {"up" | "down"} direction
 */
export function paintSign(ctx, { w, h }, direction) {
  const { text, background, ink, tip } = SIGNS[direction];
  ctx.fillStyle = background;
  ctx.strokeStyle = "#ffffff47";
  ctx.beginPath();
  ctx.roundRect(0.5, 0.5, w - 1, h - 1, h * 0.3);
  ctx.fill();
  ctx.stroke();

  const [arrow, space, size] = [h * 0.56, h * 0.16, h * 0.74];
  ctx.font = `700 ${size}px ${RANK_FONT}`;
  const word = Math.max(1, Math.min(ctx.measureText(text).width, w - arrow - space - 5));
  const left = (w - arrow - space - word) / 2;
  ctx.fillStyle = ink;
  ctx.beginPath();
  ctx.moveTo(left, h / 2 - tip * arrow * 0.42);
  ctx.lineTo(left + arrow, h / 2 - tip * arrow * 0.42);
  ctx.lineTo(left + arrow / 2, h / 2 + tip * arrow * 0.42);
  ctx.fill();
  paintLabel(ctx, text, left + arrow + space + word / 2, h * 0.46, size, word);
}

/**
 * A game's name and rules, as if printed on the felt.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {string} name
 * @param {string[]} lines
 */
export function paintTitle(ctx, { w, h }, name, lines) {
  ctx.fillStyle = `${GOLD}70`;
  [...SUITS].forEach((suit, index) => {
    paintSuit(ctx, suit, w * (0.5 + (index - 1.5) * 0.062), h * 0.08, w * 0.042);
  });
  for (const x of [0.14, 0.64]) ctx.fillRect(w * x, h * 0.08 - 0.5, w * 0.22, 1);
  paintLabel(ctx, [...name.toUpperCase()].join("\u2009"), w / 2, h * 0.39, w * 0.11, w * 0.9);
  ctx.fillStyle = "#ffffff80";
  lines.forEach((line, index) => {
    paintLabel(ctx, line, w / 2, h * (0.72 + index * 0.19), w * 0.046, w);
  });
}

/**
 * A mat under a group of piles.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {number} radius
 * @param {boolean} isGold
 */
export function paintMat(ctx, { w, h }, radius, isGold) {
  ctx.fillStyle = isGold ? "#0000001a" : "#ffffff17";
  ctx.strokeStyle = isGold ? `${GOLD}80` : "#ffffff24";
  ctx.beginPath();
  ctx.roundRect(0.5, 0.5, w - 1, h - 1, radius);
  ctx.fill();
  ctx.stroke();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {string} kind
 */
export function paintHighlight(ctx, size, kind) {
  [ctx.strokeStyle, ctx.fillStyle] = HIGHLIGHTS[kind];
  ctx.lineWidth = Math.min(4, Math.max(2, size.w * 0.035));
  outline(ctx, size);
  ctx.fill();
  ctx.stroke();
}

/**
 * A medal for a finished run, on a foundation that goes on past its King.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 */
export function paintMedal(ctx, { w }) {
  ctx.fillStyle = GOLD;
  ctx.strokeStyle = "#6b4a0c";
  ctx.lineWidth = Math.max(1, w * 0.05);
  ctx.beginPath();
  ctx.arc(w / 2, w / 2, w / 2, 0, 2 * Math.PI);
  ctx.fill();
  ctx.stroke();
  paintCrown(ctx, { w, h: w }, ctx.strokeStyle);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {string} colour
 */
export function paintCrown(ctx, { w }, colour) {
  ctx.fillStyle = colour;
  ctx.scale(w / 100, w / 100);
  ctx.fill(new Path2D("M27 70L20 34L38 48L50 25L62 48L80 34L73 70Z"));
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} widest Wider text is condensed, and made smaller if that is not enough.
 */
export function paintLabel(ctx, text, x, y, size, widest) {
  ctx.font = `700 ${size}px ${RANK_FONT}`;
  const fitted = size * Math.min(1, widest / (ctx.measureText(text).width * NARROWEST));
  if (fitted < size) ctx.font = `700 ${fitted}px ${RANK_FONT}`;
  ctx.textAlign = "center";
  ctx.fillText(text, x, y + fitted * 0.35, widest);
}
