/** Reads mouse, touch and pen on the board as taps, drags, long presses and hovering. */

import { STOCK } from "../engine/cards.js";

/** @import {Pile} from "../common/types.js" */
/** @import {Board, Spot} from "./board.js" */

const LONG_PRESS_MS = 420;
const REPEAT_MS = 500; // What systems allow between the presses of a double click.
const SLOP = { mouse: 5, other: 10 }; // How far a tap may wander, in pixels.

/**
 * @typedef {object} GestureEvents
 * @property {(spot: Spot | undefined) => void} pressed
 * @property {(isRepeat: boolean) => void} tapped A repeat is a double click's second click.
 * @property {() => boolean} mayDrag Whether the pressed card can be dragged.
 * @property {(piles: Pile[]) => void} dragged
 * @property {(piles: Pile[]) => void} dropped
 * @property {() => void} released Ends every press, after `tapped` or `dropped`.
 * @property {(spot: Spot | undefined, isPress: boolean) => void} pointed
 * @property {() => void} stockPressed
 */

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {Spot | undefined} spot
 * @property {"still" | "long" | "drag" | "ignored"} phase
 * @property {{x: number, y: number}} grab From the pointer to the card's corner.
 */

export class Gestures {
  /** @type {Press | undefined} */
  #press;
  #lastTap = { x: 0, y: 0, at: -Infinity };
  #longPress = 0;
  #board;
  #events;

  /**
   * @param {Board} board
   * @param {GestureEvents} events
   */
  constructor(board, events) {
    this.#board = board;
    this.#events = events;
    const { canvas } = board;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("lostpointercapture", (event) => {
      if (event.pointerId === this.#press?.id) this.cancel();
    });
    canvas.addEventListener("pointerleave", () => events.pointed(undefined, false));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari zooms on a double tap and selects on a long one, whatever touch-action says.
    canvas.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }

  /** The next tap is not the second half of a double click, because something came between. */
  forgetTap() {
    this.#lastTap.at = -Infinity;
  }

  cancel() {
    if (!this.#press) return;
    clearTimeout(this.#longPress);
    this.#press = undefined;
    this.#board.endDrag();
    this.#events.released();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0) return;
    const { offsetX: x, offsetY: y, timeStamp: at } = event;
    const spot = this.#board.spotAt(x, y);
    // The stock reacts on pointerdown, for any finger, so that fast taps are never lost.
    if (spot?.pile === STOCK) return this.#events.stockPressed();
    if (this.#press) return;
    const place = spot && this.#board.scene[spot.pile].places[spot.index];
    const grab = place ? { x: place.x - x, y: place.y - y } : { x: 0, y: 0 };
    /** @type {Press} */
    const press = (this.#press = { id: event.pointerId, x, y, at, spot, phase: "still", grab });
    this.#board.canvas.setPointerCapture(event.pointerId);
    this.#events.pressed(spot);
    if (event.pointerType === "mouse" || !place) return;
    this.#longPress = setTimeout(() => {
      press.phase = "long";
      this.#events.pointed(spot, true);
    }, LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { offsetX: x, offsetY: y } = event;
    const press = this.#press;
    if (!press) {
      if (event.pointerType !== "touch") this.#events.pointed(this.#board.spotAt(x, y), false);
      return;
    }
    if (event.pointerId !== press.id || press.phase === "ignored") return;
    if (press.phase !== "drag") {
      const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.other;
      if (Math.hypot(x - press.x, y - press.y) < slop) return;
      clearTimeout(this.#longPress);
      if (!press.spot || !this.#events.mayDrag()) {
        press.phase = "ignored";
        return;
      }
      press.phase = "drag";
      this.#board.startDrag(press.spot);
    }
    this.#board.dragTo(x + press.grab.x, y + press.grab.y);
    this.#events.dragged(this.#board.pilesUnderDrag());
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (event.pointerId !== press?.id) return;
    if (press.phase === "drag") {
      this.forgetTap();
      this.#move(event);
      this.#events.dropped(this.#board.pilesUnderDrag());
    } else if (press.phase === "still") {
      const last = this.#lastTap;
      const isNear = Math.hypot(press.x - last.x, press.y - last.y) < 2 * SLOP.other;
      const isRepeat = isNear && press.at - last.at < REPEAT_MS;
      // A repeat does not extend the wait, or steady tapping would never play another card.
      if (!isRepeat) this.#lastTap = { x: press.x, y: press.y, at: press.at };
      this.#events.tapped(isRepeat);
    }
    this.cancel();
  }
}
