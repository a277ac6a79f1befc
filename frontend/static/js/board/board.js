/** The canvas table. It shows whatever position it is given, and draws nothing while idle. */

import { STOCK, WASTE, isFoundation, splitMove, topOf } from "../engine/cards.js";
import { FoundationOrder } from "../engine/foundation_order.js";
import { Animator } from "./animator.js";
import { Celebration } from "./celebration.js";
import { DragLayer } from "./drag_layer.js";
import { composeDragged, composeFrame } from "./frame.js";
import { contains, overlap } from "./geometry.js";
import { layOut } from "./layouts/layout.js";
import { Renderer } from "./renderer.js";
import { buildScene, dealtFrom } from "./scene.js";
import { Sprites } from "./sprites.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Piece} from "./animator.js" */
/** @import {Highlight} from "./frame.js" */
/** @import {Look} from "./sprites.js" */

/** @typedef {{pile: Pile, index: number}} Spot `index` is -1 beside a pile's cards. */
/** @typedef {Look & {leftHanded: boolean, groupBySuit: boolean, animation: string}} Options */

/** @type {Record<string, number>} How fast the clock of the cards' animations runs. */
const SPEEDS = { slow: 0.45, normal: 1, fast: 2 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Fires "arranged" whenever piles may have moved. */
export class Board extends EventTarget {
  #animator = new Animator();
  /** @type {Highlight[]} */
  #highlights = [];
  /** @type {Piece[]} */
  #dragged = [];
  /** @type {Celebration | undefined} */
  #celebration;
  #size = { w: 0, h: 0 };
  #pixelRatio = 1;
  #speed = 1;
  #isDrawRequested = false;
  #dragLayer;
  #renderer;
  #sprites;
  #rules;
  #look;
  #zoom;

  /**
   * @param {HTMLCanvasElement} canvas Sized by the page's styles.
   * @param {Rules} rules
   * @param {Position} position
   * @param {Options} look Read again by each `refit`.
   * @param {number} [zoom] Below 1, it shows a larger table in miniature.
   */
  constructor(canvas, rules, position, look, zoom = 1) {
    super();
    this.canvas = canvas;
    this.position = position;
    this.#rules = rules;
    this.#look = look;
    this.#zoom = zoom;
    this.#renderer = new Renderer(canvas);
    this.#dragLayer = new DragLayer(canvas);
    this.#sprites = new Sprites(look, 1, () => {});
    this.layout = layOut(this.#size, rules, false);
    this.foundationOrder = new FoundationOrder(rules, false);
    this.scene = buildScene(this.layout, rules, position);
    this.refit();
    new ResizeObserver(() => this.#refitIfResized()).observe(canvas);
    this.#watchPixelRatio();
    canvas.addEventListener("contextrestored", () => this.refit());
  }

  /** Recompute the layout after a change of size or settings. */
  refit() {
    const { clientWidth, clientHeight } = this.canvas;
    this.#size = { w: clientWidth / this.#zoom, h: clientHeight / this.#zoom };
    this.#pixelRatio = devicePixelRatio * this.#zoom;
    this.#renderer.resize(this.#size, this.#pixelRatio);
    this.#sprites = new Sprites(this.#look, this.#pixelRatio, () => this.#requestDraw());
    const { leftHanded, largePrint, groupBySuit, animation } = this.#look;
    this.layout = {
      ...layOut(this.#size, this.#rules, leftHanded),
      largePrint,
      isPicture: this.#zoom < 1,
    };
    this.foundationOrder = new FoundationOrder(this.#rules, groupBySuit);
    this.#speed = SPEEDS[animation] ?? 1;
    this.endDrag();
    this.#arrange();
    this.#animator.finishAnimations();
    this.#draw(); // Resizing cleared the canvas, so waiting a frame would flash.
  }

  /** @param {Position} position */
  show(position) {
    if (position === this.position) return;
    this.position = position;
    this.#arrange();
  }

  /**
   * Call before pointing at a move, so that its foundation already lies where the card will land.
   * @param {Move} move
   */
  prepare(move) {
    const { source, target } = splitMove(move);
    if (!isFoundation(target) || topOf(this.position, target)) return;
    const suit = topOf(this.position, source)[1];
    if (this.foundationOrder.assign(target, suit, this.position)) this.#arrange();
  }

  /** @param {Highlight[]} highlights Replaces all earlier ones. */
  highlight(highlights) {
    if (JSON.stringify(highlights) === JSON.stringify(this.#highlights)) return;
    this.#highlights = highlights;
    this.#requestDraw();
  }

  deal() {
    this.#animator.deal(dealtFrom(this.layout, this.scene), this.#animationTime());
    this.#draw();
  }

  /** @param {Spot} spot */
  shake({ pile, index }) {
    for (const piece of this.#animator.piles[pile].slice(index)) piece.shake(this.#animationTime());
    this.#requestDraw();
  }

  celebrate() {
    if (this.#isStill) return;
    const { foundations } = this.#rules;
    const cards = (foundations.length ? foundations : [WASTE])
      .flatMap((pile) =>
        this.position.piles[pile].map((card, index, { length }) => ({
          card,
          rect: this.scene[pile].slot,
          depth: length - index,
        })),
      )
      .sort((one, other) => one.depth - other.depth);
    this.#celebration = new Celebration(cards, this.#size, performance.now() + 250);
    this.#requestDraw();
  }

  endCelebration() {
    this.#celebration = undefined;
    this.#requestDraw();
  }

  /**
   * The card or pile at a point. A card that is still moving counts as being at its destination.
   * @param {number} x
   * @param {number} y
   * @returns {Spot | undefined}
   */
  spotAt(x, y) {
    const piles = Object.entries(this.scene);
    // Where piles overlap, the later one lies on top.
    for (const [pile, { places }] of [...piles].reverse()) {
      const index = places.findLastIndex((place) => contains(place, x, y));
      if (index >= 0) return { pile, index };
    }
    const [pile] = piles.find(([, { zone }]) => contains(zone, x, y)) ?? [];
    return pile ? { pile, index: -1 } : undefined;
  }

  /** @param {Spot} spot This card is dragged with those on top of it. */
  startDrag({ pile, index }) {
    this.#dragged = this.#animator.piles[pile].slice(index);
    for (const piece of this.#dragged) piece.dragged = piece.place;
    this.#requestDraw();
  }

  /**
   * Move the dragged cards, so that the first has its corner at a point.
   * @param {number} x
   * @param {number} y
   */
  dragTo(x, y) {
    const first = this.#dragged[0]?.place;
    for (const piece of this.#dragged) {
      // A card that the game has moved meanwhile is no longer being dragged.
      if (piece.dragged) piece.dragged = { ...piece.place, x, y: y + piece.place.y - first.y };
    }
    this.#dragLayer.moveTo(x, y);
  }

  /** @param {Pile | undefined} pile Where the dragged cards would land. */
  showDropTarget(pile) {
    const scene = pile ? this.scene[pile] : undefined;
    this.#dragLayer.showDropTarget(scene?.places.at(-1) ?? scene?.slot);
  }

  /** The piles under the dragged card, largest overlap first. Empty if it has barely moved. */
  pilesUnderDrag() {
    const [piece] = this.#dragged;
    const rect = piece?.dragged;
    if (!rect || overlap(rect, piece.place) > rect.w * rect.h * 0.6) return [];
    return Object.entries(this.scene)
      .map(([pile, { zone }]) => ({ pile, area: overlap(zone, rect) }))
      .filter(({ pile, area }) => area > 0 && pile !== STOCK)
      .sort((one, other) => other.area - one.area)
      .map(({ pile }) => pile);
  }

  /** Dragged cards that were not played return to their pile. */
  endDrag() {
    for (const piece of this.#dragged)
      if (piece.dragged) piece.flyTo(piece.place, this.#animationTime());
    this.#dragged = [];
    this.showDropTarget(undefined);
    this.#requestDraw();
  }

  get #isStill() {
    return reducedMotion.matches || this.#look.animation === "off";
  }

  #animationTime() {
    return performance.now() * this.#speed;
  }

  #arrange() {
    this.foundationOrder.follow(this.position);
    this.scene = buildScene(this.layout, this.#rules, this.position, this.foundationOrder.piles);
    const stock = dealtFrom(this.layout, this.scene);
    this.#animator.animateTo(this.position, this.scene, stock, this.#animationTime());
    this.#requestDraw();
    this.dispatchEvent(new Event("arranged"));
  }

  #refitIfResized() {
    const { clientWidth, clientHeight } = this.canvas;
    const isSame =
      clientWidth / this.#zoom === this.#size.w && clientHeight / this.#zoom === this.#size.h;
    if (!isSame || devicePixelRatio * this.#zoom !== this.#pixelRatio) this.refit();
  }

  /** Moving to another screen can change the pixel ratio without a resize. */
  #watchPixelRatio() {
    const changed = () => {
      this.#refitIfResized();
      this.#watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true });
  }

  #requestDraw() {
    if (this.#isDrawRequested) return;
    this.#isDrawRequested = true;
    requestAnimationFrame(() => {
      this.#isDrawRequested = false;
      this.#draw();
    });
  }

  #draw() {
    const now = performance.now();
    const time = this.#animationTime();
    if (this.#isStill) this.#animator.finishAnimations();
    if (this.#celebration && now > this.#celebration.endsAt) this.#celebration = undefined;
    const isMoving = this.#animator.advance(time);
    const { position, layout, scene, foundationOrder } = this;
    const [rules, animator, sprites, highlights] = [
      this.#rules,
      this.#animator,
      this.#sprites,
      this.#highlights,
    ];
    const items = composeFrame(
      { rules, position, layout, scene, foundationOrder, animator, sprites, highlights },
      time,
    );
    this.#renderer.render([...items, ...(this.#celebration?.items(sprites, now) ?? [])]);
    const dragged = this.#dragged.filter((piece) => piece.dragged);
    this.#dragLayer.show(composeDragged(dragged, sprites), this.#pixelRatio);
    if (isMoving || this.#celebration) this.#requestDraw();
  }
}
