/** The sprites of the stock and the waste that are not their cards. */

import { FACE_DOWN, NEXT, STOCK, WASTE } from "../../engine/cards.js";
import { between } from "../geometry.js";
import { GOLD, PAPER, paintHighlight, paintLabel, paintSlot } from "../graphics.js";

/** @import {Rect, Size} from "../../common/types.js" */
/** @import {FrameState} from "../frame.js" */
/** @import {DrawItem} from "../renderer.js" */

// On a square of 100.
const REDEAL_ARROW = "M85 58A36 36 0 1 1 76 25L86 36M86 12V36H62";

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

/**
 * It shows what a tap would do.
 * @param {FrameState} frame
 */
function emptyStock({ rules, scene, sprites, position }) {
  const { slot } = scene[STOCK];
  if (position.stock) return sprites.graphic(paintSlot, slot, "");
  if (position.piles[NEXT]?.length) return sprites.graphic(paintSlot, slot, "Draw");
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
