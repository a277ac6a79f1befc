/** Tracks the card that is selected, dragged or hovered, and turns gestures into moves. */

import { Gestures } from "../board/gestures.js";
import { settings } from "../common/settings.js";
import { FACE_DOWN, STOCK, WASTE, isFoundation } from "../engine/cards.js";
import { Reach } from "../engine/reach.js";
import { whyCovered } from "../engine/refusals.js";
import { hintHighlights, topHighlights } from "../hints/arrow.js";
import { relatedHighlights, runHighlights } from "./highlights.js";

/** @import {Board, Spot} from "../board/board.js" */
/** @import {Highlight} from "../board/frame.js" */
/** @import {Pile} from "../common/types.js" */
/** @import {CardRef, InputQueue} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */

const HOVER_MS = 280; // So that a passing pointer highlights nothing.

/**
 * @typedef {object} CardInputEvents
 * @property {(ref: CardRef | undefined, targets: Pile[], count: number) => void} selected
 * @property {(message: string) => void} refused
 * @property {() => void} wasteTapped
 */

export class CardInput {
  /** @type {CardRef | undefined} Waiting for a target. */
  #selected;
  /** Keys cannot point into a column, so they pick up its top card with the run under it. */
  #holdsRun = false;
  /** @type {Spot | undefined} */
  #pressedSpot;
  /** @type {CardRef | undefined} */
  #pressed;
  /** @type {Pile[] | undefined} What lies under the card, while it is dragged. */
  #over;
  /** @type {CardRef | undefined} */
  #peeked;
  /** @type {Spot | undefined} */
  #hovered;
  /** @type {{position: string, spots: Spot[]} | undefined} Lit until the position changes. */
  #lit;
  #hoverTimer = 0;
  #board;
  #rules;
  #queue;
  #events;
  #gestures;

  /**
   * @param {Board} board
   * @param {Rules} rules
   * @param {InputQueue} queue
   * @param {CardInputEvents} events
   */
  constructor(board, rules, queue, events) {
    this.#board = board;
    this.#rules = rules;
    this.#queue = queue;
    this.#events = events;
    this.#gestures = new Gestures(board, {
      stockPressed: () => this.select(STOCK),
      pressed: (spot) => this.#press(spot),
      tapped: (isRepeat) => this.#tap(isRepeat),
      mayDrag: () => this.#mayDrag(),
      dragged: (piles) => this.#drag(piles),
      dropped: (piles) => this.#drop(piles),
      released: () => this.#release(),
      pointed: (spot, isPress) => this.#point(spot, isPress),
    });
  }

  get selected() {
    return this.#selected;
  }

  /**
   * The first call selects a card and the second its target. Used by keys, buttons and taps.
   * @param {Pile} pile
   * @param {number} [index] The card that was pointed at, if any.
   */
  select(pile, index) {
    const from = this.#selected;
    if (pile === STOCK) {
      this.#gestures.forgetTap();
      this.#queue.draw();
    }
    // A second press lets go of the run, and keeps its top card.
    if (pile === from?.pile && this.#holdsRun) return this.#setSelected({ ...from });
    if (pile === STOCK || pile === from?.pile) return this.#setSelected(undefined);
    if (from && pile !== WASTE) {
      const part = this.#reach.partThatFits(from, pile, this.#holdsRun);
      this.#setSelected(undefined);
      return this.#queue.move(part, [pile]);
    }
    if (isFoundation(pile)) return this.#events.refused("Choose a card first, then its foundation");
    if (!this.#queue.isPlaying) return undefined;
    const top = this.#reach.topIndex(pile);
    const holdsRun = index === undefined && this.#reach.lowestIndex(pile) < top;
    return this.#setSelected(this.#reach.cardAt(pile, index), holdsRun);
  }

  /**
   * Move the selected card, or else the top card of a pile.
   * @param {Pile} pile
   * @param {Pile[]} [wanted] Without them, to its best place.
   */
  moveFrom(pile, wanted) {
    const source = pile === STOCK ? WASTE : pile;
    const ref = this.#selected ?? this.#reach.cardAt(source);
    this.#setSelected(undefined);
    if (ref && !isFoundation(ref.pile)) this.#queue.move(ref, wanted);
  }

  cancel() {
    this.#gestures.cancel();
    this.#peeked = this.#lit = undefined;
    this.#setSelected(undefined);
  }

  /** @param {Spot[]} spots */
  lightUp(spots) {
    this.cancel();
    this.#lit = { position: JSON.stringify(this.#board.position.piles), spots };
    this.refresh();
  }

  /** @param {Pile} pile Highlight the cards related to its top card. */
  peekAtTop(pile) {
    this.#peeked = this.#reach.cardAt(pile);
    this.refresh();
  }

  /** Call after the position has changed. */
  refresh() {
    if (this.#selected && !(this.#queue.isPlaying && this.#reach.mayMove(this.#selected))) {
      return this.#setSelected(undefined);
    }
    const ref = this.#over ? this.#pressed : this.#selected;
    const { position } = this.#board;
    if (this.#lit && this.#lit.position !== JSON.stringify(position.piles)) this.#lit = undefined;
    /** @type {Highlight[]} */
    const lit = (this.#lit?.spots ?? []).map(({ pile, index }) => ({
      pile,
      index,
      kind: "target",
    }));
    const hint = [...lit, ...hintHighlights(position, this.#queue.hinted)];
    this.#board.highlight(
      ref ? this.#targetHighlights(ref) : [...this.#relatedHighlights(), ...hint],
    );
  }

  /** @param {Spot | undefined} spot */
  #press(spot) {
    this.#pressedSpot = spot;
    this.#pressed = spot && this.#reach.cardAt(spot.pile, spot.index);
    this.#peeked = undefined;
    clearTimeout(this.#hoverTimer);
    this.#queue.pause(true);
    this.refresh();
  }

  #release() {
    this.#pressed = this.#over = undefined;
    this.#queue.pause(false);
    this.refresh();
  }

  /** @param {boolean} isRepeat */
  #tap(isRepeat) {
    const [spot, ref, selected] = [this.#pressedSpot, this.#pressed, this.#selected];
    if (!spot) return this.#setSelected(undefined);
    // A double click asks for one move, and not also for the card that this uncovers.
    if (isRepeat) return selected?.pile === spot.pile ? this.moveFrom(spot.pile) : undefined;
    if (selected && (spot.pile !== WASTE || selected.pile === WASTE))
      return this.#tapTarget(selected, spot);
    if (!ref || isFoundation(spot.pile)) return undefined;
    if (!this.#reach.mayMove(ref)) {
      if (spot.pile === WASTE) return this.#events.wasteTapped();
      this.#peeked = ref;
      return undefined;
    }
    return settings.tap === "best" ? this.#queue.move(ref) : this.select(spot.pile, spot.index);
  }

  /**
   * @param {CardRef} selected
   * @param {Spot} spot
   */
  #tapTarget(selected, { pile }) {
    const ref = this.#pressed;
    const { index } = this.#reach.partThatFits(selected, pile, this.#holdsRun);
    const fits = this.#rules.targets(this.#board.position, selected.pile, index).includes(pile);
    // Tapping a card that cannot take the selected one is most likely a change of mind.
    const isNewChoice = !fits && ref && pile !== selected.pile && this.#reach.mayMove(ref);
    if (isNewChoice && this.#reach.targets(ref).length) this.#setSelected(ref);
    else this.select(pile, this.#reach.topIndex(pile));
  }

  #mayDrag() {
    const ref = this.#pressed;
    if (!ref || !this.#queue.isPlaying) return false;
    if (this.#reach.mayMove(ref)) return true;
    if (isFoundation(ref.pile)) this.#events.refused("A card on a foundation stays there");
    else this.#events.refused(whyCovered(this.#rules, ref.pile, this.#reach.movesRuns));
    return false;
  }

  /** @param {Pile[]} piles */
  #drag(piles) {
    if (String(piles) === String(this.#over ?? "none")) return;
    this.#over = piles;
    if (this.#selected) this.#setSelected(undefined);
    this.refresh();
  }

  /** @param {Pile[]} piles */
  #drop(piles) {
    const ref = this.#pressed;
    const legal = ref ? this.#reach.targets(ref) : [];
    const others = piles.filter((pile) => pile !== ref?.pile);
    // A card dropped mostly on its own pile moves only if it also overlaps a legal target.
    const isPutBack = piles[0] === ref?.pile && !others.some((pile) => legal.includes(pile));
    if (ref && others.length && !isPutBack) this.#queue.move(ref, others);
  }

  /**
   * @param {Spot | undefined} spot
   * @param {boolean} isPress
   */
  #point(spot, isPress) {
    const ref = spot && this.#reach.cardAt(spot.pile, spot.index);
    if (!isPress) {
      if (spot?.pile === this.#hovered?.pile && spot?.index === this.#hovered?.index) return;
      this.#hovered = spot;
      const canAct = spot?.pile === STOCK || (ref && this.#reach.mayMove(ref));
      this.#board.canvas.style.cursor = canAct && this.#queue.isPlaying ? "pointer" : "";
    }
    const peek = (/** @type {CardRef | undefined} */ at) => {
      this.#peeked = at;
      this.refresh();
    };
    clearTimeout(this.#hoverTimer);
    peek(isPress ? ref : undefined);
    if (ref && !isPress && settings.peek) this.#hoverTimer = setTimeout(peek, HOVER_MS, ref);
  }

  /** @param {CardRef | undefined} ref */
  #setSelected(ref, holdsRun = false) {
    const isChange = ref !== this.#selected;
    this.#selected = ref;
    this.#holdsRun = holdsRun;
    if (isChange) {
      const count = ref ? this.#reach.topIndex(ref.pile) + 1 - this.#firstHeld(ref) : 0;
      this.#events.selected(ref, ref ? this.#reach.shownTargets(ref, holdsRun) : [], count);
    }
    this.refresh();
  }

  get #reach() {
    return new Reach(this.#rules, this.#board.position, this.#rules.movesRuns(settings));
  }

  /** @param {CardRef} ref */
  #firstHeld(ref) {
    return this.#holdsRun ? this.#reach.lowestIndex(ref.pile) : ref.index;
  }

  /**
   * @param {CardRef} ref
   * @returns {Highlight[]}
   */
  #targetHighlights(ref) {
    const { position } = this.#board;
    const targets = this.#reach.shownTargets(ref, this.#holdsRun);
    this.#board.showDropTarget(this.#over?.find((pile) => targets.includes(pile)));
    const held = runHighlights(position, { ...ref, index: this.#firstHeld(ref) }, "chosen");
    return [...topHighlights(position, targets), ...(this.#over ? [] : held)];
  }

  /** @returns {Highlight[]} */
  #relatedHighlights() {
    const peeked = this.#peeked;
    if (!peeked || !this.#reach.isInPlace(peeked) || peeked.card === FACE_DOWN) return [];
    return relatedHighlights(this.#rules, this.#board.position, peeked);
  }
}
