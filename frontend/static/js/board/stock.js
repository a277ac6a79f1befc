/** The stock and the waste: where they lie, and the signs that they carry. */

import { pgettext } from "../common/language.js";
import { FACE_DOWN, NEXT, STOCK, WASTE } from "../engine/cards.js";
import { between, fanned, grown, whole, withEdge } from "./geometry.js";
import { GOLD, PAPER, paintHighlight, paintLabel, paintSlot } from "./graphics.js";
import { COMPACT_BELOW, gapFor } from "./layouts/measures.js";

/** @import {Position, Rect, Size} from "../common/types.js" */
/** @import {FrameState} from "./frame.js" */
/** @import {Layout, Shape} from "./layouts/measures.js" */
/** @import {DrawItem} from "./renderer.js" */
/** @import {Scene} from "./scene.js" */

// The fan of the waste.
const TIGHTEST_STEP = 13;
const ROW_RISE = 2.05; // In steps: the depth of a rank with its suit under it.
const FULL_CORNER = 0.42; // In card widths: the same on an uncovered card.
const SLIVER = 3;
const MAX_SLIVERS = 3;

const REDEAL_ARROW = "M85 58A36 36 0 1 1 76 25L86 36M86 12V36H62"; // 100 wide.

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

/**
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
export function composeStock(frame) {
  const { rules, scene, sprites, position, animator, highlights } = frame;
  const { slot } = scene[STOCK];
  // Cards that are still on their way back are not in it yet.
  const hasCards = position.stock > animator.leaving.length;
  const { backs, count } = hasCards ? backsOf(frame) : { backs: [], count: 0 };
  const images = [hasCards ? sprites.graphic(paintCount, slot, count) : emptyStock(frame)];
  if (rules.variant.draw.redeals)
    images.push(sprites.graphic(paintRedeals, slot, rules.redealsLeft(position)));
  for (const { pile, kind } of highlights)
    if (pile === STOCK) images.push(sprites.graphic(paintHighlight, slot, kind));
  return [
    ...backs.map((rect) => ({ image: sprites.card(FACE_DOWN, slot), rect })),
    ...images.map((image) => ({ image, rect: slot })),
  ];
}

/**
 * A stock that deals to the columns shows a card for each deal. Any other shows its thickness.
 * @param {FrameState} frame
 * @returns {{backs: Rect[], count: number}}
 */
function backsOf({ rules: { variant }, layout: { stock, leftHanded }, scene, position }) {
  const { slot } = scene[STOCK];
  if (!stock || variant.draw.to !== "columns") {
    const thickness = Math.min(3, Math.floor((position.stock + 22) / 24));
    const backs = Array.from({ length: thickness + 1 }, (_, layer) => ({
      ...slot,
      y: slot.y + (thickness - layer) * (slot.w < 80 ? 1 : 2),
    }));
    return { backs, count: position.stock };
  }
  // A single deal is shown card by card.
  const size = variant.stock > variant.draw.cards ? variant.draw.cards : 1;
  const most = Math.ceil(variant.stock / size);
  const count = Math.min(most, Math.ceil(position.stock / size));
  const far = {
    ...slot,
    x: leftHanded ? stock.x + stock.w - slot.w : stock.x,
    y: stock.y + stock.h - slot.h,
  };
  const backs = Array.from({ length: count }, (_, layer) =>
    between(slot, far, (count - 1 - layer) / Math.max(1, most - 1)),
  );
  return { backs, count };
}

/** @param {FrameState} frame */
function emptyStock({ rules, scene, sprites, position }) {
  const { slot } = scene[STOCK];
  if (position.stock) return sprites.graphic(paintSlot, slot, "");
  if (position.piles[NEXT]?.length)
    return sprites.graphic(paintSlot, slot, pgettext("on the empty stock", "Draw"));
  if (rules.canRedeal(position)) return sprites.graphic(paintRedeal, slot);
  return sprites.graphic(paintSlot, slot, "0");
}

/**
 * Highlighted cards that are hidden in the waste are shown as tiles above it, or else at its foot.
 * @param {FrameState} frame
 * @returns {DrawItem[]}
 */
export function hiddenWasteTiles({
  layout: { stockRow, waste, card, leftHanded },
  scene,
  position,
  sprites,
  highlights,
}) {
  const region = stockRow ?? waste;
  if (!region) return [];
  const w = Math.max(22, Math.round(card.w * 0.34));
  const h = Math.round(w * 1.3);
  const hidden = highlights.filter(
    ({ pile, index }) => pile === WASTE && scene[WASTE].places[index]?.isHidden,
  );
  return hidden.flatMap(({ index, kind }, order) => {
    const offset = order * (w + 4);
    const rect = {
      x: leftHanded ? region.x + region.w - w - offset : region.x + offset,
      y: region.y > h + 3 ? region.y - h - 3 : region.y + region.h - h,
      w,
      h,
    };
    const images = [
      sprites.card(position.piles[WASTE][index], rect),
      sprites.graphic(paintHighlight, rect, kind),
    ];
    return images.map((image) => ({ image, rect }));
  });
}

/**
 * The count of the stock, in the medallion of its top card.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {number} count
 */
function paintCount(ctx, { w, h }, count) {
  ctx.fillStyle = PAPER;
  ctx.beginPath();
  ctx.arc(w / 2, h / 2, w * 0.28, 0, 2 * Math.PI);
  ctx.fill();
  ctx.fillStyle = "#191c22";
  paintLabel(ctx, String(count), w / 2, h / 2, w * 0.31, w * 0.46);
}

/**
 * An empty stock on which the waste can be turned over.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 */
function paintRedeal(ctx, size) {
  paintSlot(ctx, size, "");
  paintRedealArrow(ctx, size.w / 2, size.h / 2, size.w * 0.56);
}

/**
 * A badge with the number of redeals that are left.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Size} size
 * @param {number} left
 */
function paintRedeals(ctx, { w, h }, left) {
  const side = Math.max(16, w * 0.22);
  const y = h - side * 0.75;
  ctx.fillStyle = "#191c22";
  ctx.beginPath();
  ctx.roundRect(w / 2 - side * 1.1, y - side / 2, side * 2.2, side, side);
  ctx.fill();
  ctx.fillStyle = PAPER;
  paintLabel(ctx, String(left), w / 2 + side * 0.42, y, side * 0.8, side);
  paintRedealArrow(ctx, w / 2 - side * 0.4, y, side * 0.72);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x Its middle.
 * @param {number} y
 * @param {number} side
 */
function paintRedealArrow(ctx, x, y, side) {
  ctx.transform(side / 100, 0, 0, side / 100, x - side / 2, y - side / 2);
  Object.assign(ctx, { strokeStyle: GOLD, lineWidth: 11, lineCap: "round", lineJoin: "round" });
  ctx.stroke(new Path2D(REDEAL_ARROW));
}
