/** Finds the height on the table at which a notice hides the least. */

import { overlap, union } from "./geometry.js";

/** @import {Rect} from "../common/types.js" */
/** @import {Scene} from "./scene.js" */

const STEP = 4;
const PLAYABLE_WEIGHT = 20; // Hiding a card that can be played is worse than hiding one under it.

/**
 * @param {Scene} scene
 * @param {Rect} lowest The notice at its lowest place, which wins a tie.
 * @returns {number} Its top.
 */
export function clearestTop(scene, lowest) {
  const piles = Object.values(scene)
    .filter(({ zone, places }) => zone.w || places.length)
    .map(({ slot, places }) => ({
      top: places.at(-1) ?? slot,
      whole: union([slot, ...places]),
    }));
  let best = { y: Math.max(0, lowest.y), cost: Infinity };
  for (let y = best.y; y >= 0 && best.cost > 0; y -= STEP) {
    const notice = { ...lowest, y };
    let cost = 0;
    for (const { top, whole } of piles) {
      cost += PLAYABLE_WEIGHT * overlap(notice, top) + overlap(notice, whole);
    }
    if (cost < best.cost) best = { y, cost };
  }
  return best.y;
}
