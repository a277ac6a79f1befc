/** Paints each picture once, at the screen's pixel ratio, so that a frame only copies bitmaps. */

import { FACE_DOWN } from "../engine/cards.js";
import { RANK_FONT, faceFor, hasArt, paintFace } from "./faces.js";
import { paintBack, paintBlank } from "./graphics.js";

/** @import {Card, Size} from "../common/types.js" */
/** @import {VisibleEdge} from "./scene.js" */

/** Room around each sprite for its shadow or highlight. */
export const PADDING = 8;
const MAX_SPRITES = 300; // More than one table shows; phones limit the memory of canvases.

/** @typedef {{fourColours: boolean, largePrint: boolean, back: string}} Look */

/** @type {Map<Card, {image: HTMLImageElement, loaded: Promise<unknown>}>} */
const courts = new Map();

/**
 * Fetched on first use, so that the table never waits for them.
 * @param {Card} card
 */
function courtArt(card) {
  let court = courts.get(card);
  if (!court) {
    const image = new Image();
    image.src = new URL(`../../art/courts/${card}.svg`, import.meta.url).href;
    courts.set(card, (court = { image, loaded: image.decode() }));
  }
  return court;
}

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #cache = new Map();
  #look;
  #pixelRatio;
  #onChange;

  /**
   * @param {Look} look
   * @param {number} pixelRatio Device pixels to a CSS pixel.
   * @param {() => void} onChange Called when a font or a picture has loaded, to ask for a redraw.
   */
  constructor(look, pixelRatio, onChange) {
    this.#look = look;
    this.#pixelRatio = pixelRatio;
    this.#onChange = onChange;
    const font = `700 16px ${RANK_FONT}`;
    if (!document.fonts.check(font)) this.#invalidateAfter(document.fonts.load(font), "");
  }

  /**
   * @param {Card} card
   * @param {Size & VisibleEdge} place
   */
  card(card, place) {
    if (card === FACE_DOWN)
      return this.graphic(paintBack, place, this.#look.back, Boolean(place.edge));
    const { style, strip } = faceFor(place, this.#look.largePrint);
    return this.#sprite(`${card} ${style} ${strip}`, place, (ctx) => {
      const court = hasArt(card, style) && courtArt(card);
      const art = court && court.image.naturalWidth > 0 ? court.image : undefined;
      if (court && !art) this.#invalidateAfter(court.loaded, card);
      paintBlank(ctx, place);
      const face = { w: place.w, h: place.h, style, strip };
      paintFace(ctx, card, face, { fourColours: this.#look.fourColours, art });
    });
  }

  /**
   * @template {unknown[]} Details
   * @param {(ctx: CanvasRenderingContext2D, size: Size, ...details: Details) => void} paint
   * @param {Size} size
   * @param {Details} details
   */
  graphic(paint, size, ...details) {
    return this.#sprite(`${paint.name} ${details}`, size, (ctx) => paint(ctx, size, ...details));
  }

  /**
   * @param {string} name
   * @param {Size} size
   * @param {(ctx: CanvasRenderingContext2D) => void} paint
   */
  #sprite(name, { w, h }, paint) {
    const key = `${name} ${w} ${h}`;
    let canvas = this.#cache.get(key);
    if (canvas) {
      this.#cache.delete(key); // So that the map stays ordered by last use.
    } else {
      canvas = document.createElement("canvas");
      canvas.width = Math.round((w + 2 * PADDING) * this.#pixelRatio);
      canvas.height = Math.round((h + 2 * PADDING) * this.#pixelRatio);
      const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      ctx.scale(this.#pixelRatio, this.#pixelRatio);
      ctx.translate(PADDING, PADDING);
      paint(ctx);
      const [oldest] = this.#cache.keys();
      if (this.#cache.size >= MAX_SPRITES) this.#cache.delete(oldest);
    }
    this.#cache.set(key, canvas);
    return canvas;
  }

  /**
   * @param {Promise<unknown>} loaded If it fails, the fallback sprite stays.
   * @param {string} prefix
   */
  #invalidateAfter(loaded, prefix) {
    const invalidate = () => {
      for (const key of this.#cache.keys()) if (key.startsWith(prefix)) this.#cache.delete(key);
      this.#onChange();
    };
    loaded.then(invalidate, () => {});
  }
}
