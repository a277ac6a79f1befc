/** Everything on the table that is not a card's face: blanks, backs, slots, glows and badges. */

import { RANK_FONT } from "./faces.js";
import { paintSuit } from "./suits.js";

/** @import {Size} from "../common/types.js" */

const PAPER = "#fffdf7";
const GOLD = "#f4c95d";

/** @type {Record<string, [string, string]>} Ground and line. */
const BACKS = {
  crimson: ["#9c2331", "#f3c9b6"],
  navy: ["#1f3d73", "#bcd2f2"],
  gold: ["#b5812b", "#fff1c9"],
  ink: ["#23262d", "#d9b866"],
};

/** @type {Record<string, [string, string]>} Outline and wash. */
const GLOWS = {
  target: ["#ffd966", "#ffd96630"],
  chosen: ["#6fd3ff", "#6fd3ff2e"],
  copy: ["#2f9dff", "#2f9dff52"],
  base: ["#ffb400", "#ffc40059"],
};

/** Told apart by lightness too, for players who confuse hues. */
const SIGNS = {
  up: { ground: GOLD, ink: "#20190a", tip: -1 },
  down: { ground: "#12294a", ink: "#d6e9ff", tip: 1 },
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 */
function outline(pen, { w, h }, inset = 0) {
  pen.beginPath();
  pen.roundRect(inset, inset, w - 2 * inset, h - 2 * inset, Math.max(1, w * 0.07 + 1 - inset / 2));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {number} blur
 * @param {string} colour
 */
function fillWithShadow(pen, size, blur, colour) {
  pen.save();
  // Shadows ignore the pen's scale.
  pen.shadowBlur = blur * pen.getTransform().a;
  pen.shadowColor = colour;
  outline(pen, size);
  pen.fill();
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 */
export function paintBlank(pen, size) {
  pen.fillStyle = PAPER;
  fillWithShadow(pen, size, Math.min(4, size.w * 0.045), "#00000059");
  pen.strokeStyle = "#3b342640";
  pen.lineWidth = 1;
  outline(pen, size, 0.5);
  pen.stroke();
}

/**
 * The shadow that a lifted card casts.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 */
export function paintShadow(pen, size) {
  pen.fillStyle = "#00000047";
  fillWithShadow(pen, size, 6, "#000000");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {string} name
 */
export function paintBack(pen, size, name) {
  const { w, h } = size;
  const [ground, line] = BACKS[name] ?? BACKS.crimson;
  paintBlank(pen, size);
  pen.fillStyle = ground;
  pen.strokeStyle = line;
  outline(pen, size, w * 0.055);
  pen.fill();

  pen.save();
  pen.lineWidth = Math.max(0.6, w * 0.009);
  outline(pen, size, w * 0.1);
  pen.stroke();
  pen.clip();
  pen.globalAlpha = 0.45;
  pen.beginPath();
  const mesh = w * 0.13;
  for (let offset = -14 * mesh; offset <= 14 * mesh; offset += mesh) {
    for (const slope of [1, -1]) {
      pen.moveTo(w / 2 + offset - slope * h * 0.36, 0);
      pen.lineTo(w / 2 + offset + slope * h * 0.36, h);
    }
  }
  pen.stroke();
  pen.restore();

  pen.lineWidth = Math.max(0.8, w * 0.014);
  pen.beginPath();
  pen.arc(w / 2, h / 2, w * 0.27, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.fillStyle = line;
  paintSuit(pen, "S", w / 2, h / 2, w * 0.3);
}

/**
 * The count of the stock, in the medallion of its top card.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {number} count
 */
export function paintCount(pen, { w, h }, count) {
  pen.fillStyle = PAPER;
  pen.beginPath();
  pen.arc(w / 2, h / 2, w * 0.28, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = "#191c22";
  paintLabel(pen, String(count), w / 2, h / 2, w * 0.31, w * 0.46);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {string} label
 */
export function paintSlot(pen, size, label) {
  pen.fillStyle = "#00000024";
  pen.strokeStyle = "#ffffff3d";
  pen.lineWidth = Math.max(1, size.w * 0.014);
  outline(pen, size, pen.lineWidth);
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#ffffff47";
  paintLabel(pen, label, size.w / 2, size.h / 2, size.w * 0.46, size.w * 0.8);
}

/**
 * An arrowhead and a word for the direction that a pile builds in.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {"up" | "down"} direction
 */
export function paintSign(pen, { w, h }, direction) {
  const { ground, ink, tip } = SIGNS[direction];
  pen.fillStyle = ground;
  pen.strokeStyle = "#ffffff47";
  pen.beginPath();
  pen.roundRect(0.5, 0.5, w - 1, h - 1, h * 0.3);
  pen.fill();
  pen.stroke();

  const [arrow, space, size] = [h * 0.56, h * 0.16, h * 0.74];
  pen.font = `700 ${size}px ${RANK_FONT}`;
  const word = Math.max(1, Math.min(pen.measureText(direction).width, w - arrow - space - 5));
  const left = (w - arrow - space - word) / 2;
  pen.fillStyle = ink;
  pen.beginPath();
  pen.moveTo(left, h / 2 - tip * arrow * 0.42);
  pen.lineTo(left + arrow, h / 2 - tip * arrow * 0.42);
  pen.lineTo(left + arrow / 2, h / 2 + tip * arrow * 0.42);
  pen.fill();
  paintLabel(pen, direction, left + arrow + space + word / 2, h * 0.46, size, word);
}

/**
 * The path that a column grows along.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 */
export function paintLane(pen, size) {
  const fade = pen.createLinearGradient(0, 0, 0, size.h);
  fade.addColorStop(0, "#00000026");
  fade.addColorStop(1, "#00000008");
  pen.fillStyle = fade;
  outline(pen, size);
  pen.fill();
}

/**
 * A mat under a group of piles.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {number} radius
 * @param {string} rim
 * @param {string} label
 */
export function paintMat(pen, { w, h }, radius, rim, label) {
  pen.fillStyle = "#0000001a";
  pen.strokeStyle = rim;
  pen.beginPath();
  pen.roundRect(0.5, 0.5, w - 1, h - 1, radius);
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#ffffff52";
  paintLabel(pen, label, w / 2, h / 2, Math.min(20, w / 12), w * 0.9);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 * @param {string} kind
 */
export function paintGlow(pen, size, kind) {
  [pen.strokeStyle, pen.fillStyle] = GLOWS[kind];
  pen.lineWidth = Math.min(4, Math.max(2, size.w * 0.035));
  outline(pen, size);
  pen.fill();
  pen.stroke();
}

/**
 * A medal for a finished run, on a foundation that goes on past its King.
 * @param {CanvasRenderingContext2D} pen
 * @param {Size} size
 */
export function paintMedal(pen, { w }) {
  pen.fillStyle = GOLD;
  pen.strokeStyle = "#6b4a0c";
  pen.lineWidth = Math.max(1, w * 0.05);
  pen.beginPath();
  pen.arc(w / 2, w / 2, w / 2, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.fillStyle = pen.strokeStyle;
  pen.scale(w / 100, w / 100);
  pen.fill(new Path2D("M27 70L20 34L38 48L50 25L62 48L80 34L73 70Z"));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} widest
 */
function paintLabel(pen, text, x, y, size, widest) {
  pen.font = `700 ${size}px ${RANK_FONT}`;
  pen.textAlign = "center";
  pen.fillText(text, x, y + size * 0.35, widest);
}
