/** Rectangles. */

/** @import {Rect, Size} from "../common/types.js" */
/** @import {Place, VisibleEdge} from "./scene.js" */

/**
 * @param {Rect} rect
 * @param {number} x
 * @param {number} y
 */
export const contains = (rect, x, y) =>
  x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;

/**
 * The area that two rectangles share.
 * @param {Rect} a
 * @param {Rect} b
 */
export function overlap(a, b) {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/**
 * @param {Rect[]} rects At least one.
 * @returns {Rect}
 */
export function union(rects) {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const w = Math.max(...rects.map((rect) => rect.x + rect.w)) - x;
  return { x, y, w, h: Math.max(...rects.map((rect) => rect.y + rect.h)) - y };
}

/**
 * @param {Rect} rect
 * @param {number} margin
 * @returns {Rect}
 */
export const grown = ({ x, y, w, h }, margin) => ({
  x: x - margin,
  y: y - margin,
  w: w + 2 * margin,
  h: h + 2 * margin,
});

/**
 * @param {Rect} from
 * @param {Rect} to
 * @param {number} share 0 at `from`, 1 at `to`.
 * @returns {Rect}
 */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  w: from.w + (to.w - from.w) * share,
  h: from.h + (to.h - from.h) * share,
});

/**
 * @param {Rect} a
 * @param {Rect} b
 */
export const sameRect = (a, b) => a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h;

/**
 * A covered card, of which only a strip along one edge shows.
 * @param {Rect} rect
 * @param {VisibleEdge["edge"]} edge
 * @param {number} strip
 * @returns {Place}
 */
export const withEdge = (rect, edge, strip) => ({ ...rect, edge, strip: Math.floor(strip) });

/**
 * Cards spread evenly from one end of a region to the other, each as the next leaves it visible.
 * @param {Rect} region As high as a card, or as wide.
 * @param {Size} card
 * @param {number} count
 * @returns {Place[]}
 */
export function fanned(region, card, count) {
  const [dx, dy] = [region.w - card.w, region.h - card.h].map((n) => n / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, n) => {
    const rect = { x: Math.round(region.x + n * dx), y: Math.round(region.y + n * dy), ...card };
    if (Math.max(dx, dy) > card.w * 0.7) return rect;
    return withEdge(rect, dx > dy ? "left" : "top", Math.max(dx, dy));
  });
}

/** @param {Rect} place Without what covers it. */
export const whole = ({ x, y, w, h }) => ({ x, y, w, h });
