/** The four suit signs, drawn as paths so that they look the same on every device. */

/** @type {Record<string, string>} Each in a box of 100 by 100. */
export const SUIT_PATHS = {
  S:
    "M50 1C58 21 93 39 93 62C93 74 84 82 74 82C65 82 58 77 54 70C55 83 59 92 67 98H33" +
    "C41 92 45 83 46 70C42 77 35 82 26 82C16 82 7 74 7 62C7 39 42 21 50 1Z",
  H:
    "M50 97C43 80 4 57 4 30C4 14 15 5 27 5C38 5 46 12 50 23C54 12 62 5 73 5" +
    "C85 5 96 14 96 30C96 57 57 80 50 97Z",
  C:
    "M50 2A20.5 20.5 0 0 1 62 39L58 47L65 42A21 21 0 1 1 57 68L53.5 63C54 81 59 92 67 98H33" +
    "C41 92 46 81 46.5 63L43 68A21 21 0 1 1 35 42L42 47L38 39A20.5 20.5 0 0 1 50 2Z",
  D: "M50 0Q67 28 89 50Q67 72 50 100Q33 72 11 50Q33 28 50 0Z",
};

/** @type {Record<string, string>} */
const TWO_COLOURS = { S: "#191c22", C: "#191c22", H: "#c41e2a", D: "#c41e2a" };
/** @type {Record<string, string>} */
const FOUR_COLOURS = { ...TWO_COLOURS, C: "#0b7a36", D: "#1559c7" };

/**
 * @param {string} suit
 * @param {boolean} fourColours
 */
export const suitColour = (suit, fourColours) => (fourColours ? FOUR_COLOURS : TWO_COLOURS)[suit];

/**
 * Fills the sign about a centre.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function paintSuit(ctx, suit, x, y, size, upsideDown = false) {
  const scale = (upsideDown ? -size : size) / 100;
  ctx.save();
  ctx.transform(scale, 0, 0, scale, x - 50 * scale, y - 50 * scale);
  ctx.fill(new Path2D(SUIT_PATHS[suit]));
  ctx.restore();
}
