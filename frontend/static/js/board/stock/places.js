/** Where the stock and the waste lie within a layout. */

import { NEXT, STOCK, WASTE } from "../../engine/cards.js";
import { fanned, grown, whole, withEdge } from "../geometry.js";
import { COMPACT_BELOW, gapFor } from "../layouts/measures.js";

/** @import {Position, Rect} from "../../common/types.js" */
/** @import {Layout, Shape} from "../layouts/measures.js" */
/** @import {Scene} from "../scene.js" */

// The fan of the waste.
const TIGHTEST_STEP = 13;
const ROW_RISE = 2.05; // In steps: the depth of a rank with its suit under it.
const FULL_CORNER = 0.42; // In card widths: the same on an uncovered card.
const SLIVER = 3;
const MAX_SLIVERS = 3;

/**
 * @param {Layout} layout
 * @param {Shape} shape
 * @param {Position} position
 * @returns {Scene}
 */
export function stockAndWaste(layout, shape, position) {
  const { stockRow, stock, waste, next, leftHanded, stockCard: card = layout.card } = layout;
  if (stockRow) return withLongWaste(layout, stockRow, position);
  if (!stock) return {};
  const margin = gapFor(card) / 2;
  const x = leftHanded ? stock.x : stock.x + stock.w - card.w;
  const slot = { x: Math.round(x), y: Math.round(stock.y), ...card };
  /** @type {Scene} */
  const scene = { [STOCK]: { slot, zone: grown(stock, margin), places: [] } };
  if (next) {
    const rect = whole(fanned(next, card, 1)[0]);
    const places = position.piles[NEXT].map(() => rect);
    scene[NEXT] = { slot: rect, zone: grown(rect, margin), places };
  }
  if (waste) {
    const fan = fanned(waste, card, Math.min(3, shape.variant.draw.cards));
    const count = position.piles[WASTE].length;
    const buried = Math.max(0, count - fan.length);
    const places = position.piles[WASTE].map((_, index) => {
      if (index < buried) return { ...whole(fan[0]), isHidden: true };
      return index === count - 1 ? whole(fan[index - buried]) : fan[index - buried];
    });
    scene[WASTE] = { slot: whole(fan[0]), zone: grown(waste, margin), places };
  }
  return scene;
}

/**
 * The top of the waste keeps one place beside the stock, and older cards fan away from it.
 * @param {Layout} layout
 * @param {Rect} region
 * @param {Position} position
 * @returns {Scene}
 */
function withLongWaste(layout, region, position) {
  const { leftHanded, largePrint } = layout;
  const card = layout.stockCard ?? layout.card;
  const away = leftHanded ? 1 : -1;
  const stockX = leftHanded ? region.x : region.x + region.w - card.w;
  const stock = { x: Math.round(stockX), y: Math.round(region.y), ...card };
  const gap = gapFor(card);
  const slot = { ...stock, x: stock.x + away * (card.w + 2 * gap) };
  const reach = region.w - 2 * card.w - 2 * gap;
  const count = position.piles[WASTE].length;
  const { step, rise, perRow, capacity } = fanFor({ ...layout, card }, reach, count);

  const placeAt = (/** @type {number} */ depth) => ({
    ...slot,
    x: slot.x + away * (depth % perRow) * step,
    y: slot.y - Math.floor(depth / perRow) * rise,
  });
  const places = position.piles[WASTE].map((_, index) => {
    const depth = count - 1 - index;
    if (depth === 0) return slot;
    if (depth < capacity && depth % perRow === 0) {
      // The last card of a row shows its whole width, and its usual face if that can be read.
      const isReadable = !largePrint && rise >= card.w * FULL_CORNER;
      return isReadable ? placeAt(depth) : withEdge(placeAt(depth), "top", rise);
    }
    if (depth < capacity) return withEdge(placeAt(depth), leftHanded ? "right" : "left", step);
    // No room to read these: a few edges show that they are there.
    const last = placeAt(capacity - 1);
    const edges = Math.min(MAX_SLIVERS, depth - capacity + 1);
    return { ...last, x: last.x + away * edges * SLIVER, isHidden: true };
  });
  const zone = { ...slot, x: leftHanded ? slot.x : region.x, w: reach + card.w };
  return {
    [STOCK]: { slot: stock, zone: grown(stock, gap), places: [] },
    [WASTE]: { slot, zone: grown(zone, gap), places },
  };
}

/**
 * With room above it, the fan goes on in rows, and closes up when those are full.
 * @param {Layout} layout
 * @param {number} reach How far a row may spread.
 * @param {number} count
 */
function fanFor({ card, aboveWaste, largePrint }, reach, count) {
  const easyStep = card.w * ((card.w < COMPACT_BELOW ? 0.4 : 0.26) + (largePrint ? 0.12 : 0));
  for (let step = Math.round(easyStep); ; step--) {
    const rise = Math.round(step * ROW_RISE);
    const perRow = Math.max(1, Math.floor((reach - MAX_SLIVERS * SLIVER) / step) + 1);
    const capacity = perRow * (1 + Math.floor((aboveWaste?.h ?? 0) / rise));
    if (count <= capacity || !aboveWaste || step <= TIGHTEST_STEP) {
      return { step, rise, perRow, capacity };
    }
  }
}
