/** The win animation: cards jump from where they were gathered, and fall off the table. */

/** @import {Card, Rect, Size} from "../common/types.js" */
/** @import {DrawItem} from "./renderer.js" */
/** @import {Sprites} from "./sprites.js" */

const LAUNCHES_MS = 2200;
const MAX_CARDS = 72;
const FALL_MS = 1500;

/**
 * The speed that a card needs to rise so far, in heights of the table.
 * @param {number} rise
 */
const liftFor = (rise) => 2 * (rise + Math.sqrt(rise * (1 + rise)));

export class Celebration {
  #leaps;
  #height;

  /**
   * @param {{card: Card, rect: Rect}[]} cards In the order they leap.
   * @param {Size} table
   * @param {number} now
   */
  constructor(cards, table, now) {
    const chosen = cards.slice(0, MAX_CARDS);
    this.#height = table.h;
    this.#leaps = chosen.map(({ card, rect }, index) => ({
      card,
      rect,
      start: now + (index * LAUNCHES_MS) / chosen.length,
      drift: Math.random() * table.w - rect.x,
      // A card that starts low leaps higher.
      lift: liftFor(
        0.01 + Math.random() * 0.05 + (rect.y / table.h) * (0.4 + Math.random() * 0.55),
      ),
      spin: (Math.random() - 0.5) * 9,
    }));
    this.endsAt = now + LAUNCHES_MS + FALL_MS;
  }

  /**
   * @param {Sprites} sprites
   * @param {number} now
   * @returns {DrawItem[]}
   */
  items(sprites, now) {
    return this.#leaps.flatMap(({ card, rect, start, drift, lift, spin }) => {
      const share = (now - start) / FALL_MS;
      if (share <= 0 || share >= 1) return [];
      const drop = this.#height * ((1 + lift) * share ** 2 - lift * share) + rect.h * share;
      const moved = { ...rect, x: rect.x + drift * share, y: rect.y + drop };
      return [{ image: sprites.card(card, rect), rect: moved, angle: spin * share }];
    });
  }
}
