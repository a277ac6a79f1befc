/** The canvas table. It shows whatever position it is given, and draws nothing while idle. */

import { RANKS, STOCK } from "../engine/cards.js";
import { Cast } from "./animator.js";
import { Celebration } from "./celebration.js";
import { Carrier } from "./drag_layer.js";
import { composeFrame, composeHeld } from "./frame.js";
import { contains, overlap } from "./geometry.js";
import { layOut } from "./layout.js";
import { Painter } from "./renderer.js";
import { setScene } from "./scene.js";
import { Sprites } from "./sprites.js";

/** @import {Pile, Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Mark} from "./frame.js" */
/** @import {Piece} from "./piece.js" */
/** @import {Look} from "./sprites.js" */

/** @typedef {{pile: Pile, index: number}} Spot `index` is -1 beside a pile's cards. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Sends "arranged" whenever piles may have moved. */
export class Board extends EventTarget {
  #cast = new Cast();
  /** @type {Mark[]} */
  #marks = [];
  /** @type {Piece[]} */
  #held = [];
  /** @type {Celebration | undefined} */
  #celebration;
  #size = { w: 0, h: 0 };
  #density = 1;
  #isAwake = false;
  #carrier;
  #painter;
  #sprites;
  #rules;
  #look;
  #zoom;

  /**
   * @param {HTMLCanvasElement} canvas Sized by the page's styles.
   * @param {Rules} rules
   * @param {Position} position
   * @param {Look & {leftHanded: boolean}} look Read afresh by `refit`.
   * @param {number} [zoom] Below 1, it shows a larger table in miniature.
   */
  constructor(canvas, rules, position, look, zoom = 1) {
    super();
    this.canvas = canvas;
    this.position = position;
    this.#rules = rules;
    this.#look = look;
    this.#zoom = zoom;
    this.#painter = new Painter(canvas);
    this.#carrier = new Carrier(canvas);
    this.#sprites = new Sprites(look, 1, () => {});
    this.layout = layOut(this.#size, rules, false);
    this.scene = setScene(this.layout, rules, position);
    this.refit();
    new ResizeObserver(() => this.#refitIfResized()).observe(canvas);
    this.#watchDensity();
    canvas.addEventListener("contextrestored", () => this.refit());
  }

  /** Lay everything out afresh, for a new size or new settings. */
  refit() {
    const { clientWidth, clientHeight } = this.canvas;
    this.#size = { w: clientWidth / this.#zoom, h: clientHeight / this.#zoom };
    this.#density = devicePixelRatio * this.#zoom;
    this.#painter.resize(this.#size, this.#density);
    this.#sprites = new Sprites(this.#look, this.#density, () => this.#wake());
    this.layout = layOut(this.#size, this.#rules, this.#look.leftHanded);
    this.release();
    this.#arrange();
    this.#cast.settle();
    this.#draw(); // Now, or the wiped canvas would flash.
  }

  /** @param {Position} position */
  show(position) {
    if (position === this.position) return;
    this.position = position;
    this.#arrange();
  }

  /** @param {Mark[]} marks Replaces all earlier ones. */
  mark(marks) {
    if (JSON.stringify(marks) === JSON.stringify(this.#marks)) return;
    this.#marks = marks;
    this.#wake();
  }

  deal() {
    this.#cast.deal(this.scene, performance.now());
    this.#draw();
  }

  /** @param {Spot} spot */
  shake({ pile, index }) {
    for (const piece of this.#cast.piles[pile].slice(index)) piece.shake(performance.now());
    this.#wake();
  }

  celebrate() {
    if (reducedMotion.matches) return;
    const cards = [...RANKS].flatMap((_, depth) =>
      this.#rules.foundations.flatMap((pile) => {
        const card = this.position.piles[pile].at(-1 - depth);
        return card ? [{ card, rect: this.scene[pile].slot }] : [];
      }),
    );
    this.#celebration = new Celebration(cards, this.#size, performance.now() + 250);
    this.#wake();
  }

  /**
   * What lies at a point, going by where cards belong and not by where they are in flight.
   * @param {number} x
   * @param {number} y
   * @returns {Spot | undefined}
   */
  spotAt(x, y) {
    const piles = Object.entries(this.scene);
    for (const [pile, { places }] of piles) {
      const index = places.findLastIndex((place) => contains(place, x, y));
      if (index >= 0) return { pile, index };
    }
    const [pile] = piles.find(([, { zone }]) => contains(zone, x, y)) ?? [];
    return pile ? { pile, index: -1 } : undefined;
  }

  /** @param {Spot} spot Picks up this card and those on it. */
  lift({ pile, index }) {
    this.#held = this.#cast.piles[pile].slice(index);
    for (const piece of this.#held) piece.held = piece.place;
    this.#wake();
  }

  /**
   * Carry the lifted cards, so that the first has its corner at a point.
   * @param {number} x
   * @param {number} y
   */
  carry(x, y) {
    const first = this.#held[0]?.place;
    for (const piece of this.#held) {
      // One that the game has moved meanwhile is no longer held.
      if (piece.held) piece.held = { ...piece.place, x, y: y + piece.place.y - first.y };
    }
    this.#carrier.moveTo(x, y);
  }

  /** @param {Pile | undefined} pile Where the lifted cards would land. */
  aimAt(pile) {
    const scene = pile ? this.scene[pile] : undefined;
    this.#carrier.aimAt(scene?.places.at(-1) ?? scene?.slot);
  }

  /** The piles under the lifted card, the most covered first. Empty if it has barely left home. */
  pilesUnderHand() {
    const [piece] = this.#held;
    const rect = piece?.held;
    if (!rect || overlap(rect, piece.place) > rect.w * rect.h * 0.6) return [];
    return Object.entries(this.scene)
      .map(([pile, { zone }]) => ({ pile, area: overlap(zone, rect) }))
      .filter(({ pile, area }) => area > 0 && pile !== STOCK)
      .sort((one, other) => other.area - one.area)
      .map(({ pile }) => pile);
  }

  /** Lifted cards that no move has taken fly home. */
  release() {
    for (const piece of this.#held) if (piece.held) piece.flyTo(piece.place, performance.now());
    this.#held = [];
    this.aimAt(undefined);
    this.#wake();
  }

  #arrange() {
    this.scene = setScene(this.layout, this.#rules, this.position);
    this.#cast.follow(this.position, this.scene, performance.now());
    this.#wake();
    this.dispatchEvent(new Event("arranged"));
  }

  #refitIfResized() {
    const { clientWidth, clientHeight } = this.canvas;
    const isSame =
      clientWidth / this.#zoom === this.#size.w && clientHeight / this.#zoom === this.#size.h;
    if (!isSame || devicePixelRatio * this.#zoom !== this.#density) this.refit();
  }

  /** Moving to another screen changes the density and not the size. */
  #watchDensity() {
    const changed = () => {
      this.#refitIfResized();
      this.#watchDensity();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true });
  }

  #wake() {
    if (this.#isAwake) return;
    this.#isAwake = true;
    requestAnimationFrame(() => {
      this.#isAwake = false;
      this.#draw();
    });
  }

  #draw() {
    const now = performance.now();
    if (reducedMotion.matches) this.#cast.settle();
    if (this.#celebration && now > this.#celebration.endsAt) this.#celebration = undefined;
    const isMoving = this.#cast.advance(now);
    const { position, layout, scene } = this;
    const [rules, cast, sprites, marks] = [this.#rules, this.#cast, this.#sprites, this.#marks];
    const stamps = composeFrame({ rules, position, layout, scene, cast, sprites, marks }, now);
    this.#painter.paint([...stamps, ...(this.#celebration?.stamps(sprites, now) ?? [])]);
    const held = this.#held.filter((piece) => piece.held);
    this.#carrier.show(composeHeld(held, sprites), this.#density);
    if (isMoving || this.#celebration) this.#wake();
  }
}
