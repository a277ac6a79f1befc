/** Tracks the card that is selected, dragged or hovered, and turns gestures into moves. */

import { Gestures } from "../board/gestures.js";
import { _ } from "../common/language.js";
import { settings } from "../common/settings.js";
import { FACE_DOWN, NEXT, STOCK, WASTE, isFoundation } from "../engine/cards.js";
import { Reach } from "../engine/reach.js";
import { whyStuck } from "../engine/refusals.js";
import { hintHighlights, topHighlights } from "../hints/arrow.js";
import { describeSelection } from "./announcements.js";
import { relatedHighlights, runHighlights } from "./highlights.js";

/** @import {Board, Spot} from "../board/board.js" */
/** @import {Highlight} from "../board/frame.js" */
/** @import {Pile} from "../common/types.js" */
/** @import {CardRef, InputQueue} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */

const HOVER_MS = 280; // So that a passing pointer highlights nothing.
const DOUBLE_CLICK_MS = 500;

/**
 * @typedef {object} CardInputEvents
 * @property {(pile: Pile | undefined, words: string) => void} selected
 * @property {(message: string) => void} refused
 * @property {() => void} wasteTapped
 */

export class CardInput {
  /** @type {CardRef | undefined} Waiting for a target. */
  #selected;
  /** The lowest card held. Keys cannot point into a column, so they select its top with a run. */
  #first = 0;
  #dealtAt = -Infinity;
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
      stockPressed: () => this.#pressStock(),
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
    const [from, reach] = [this.#selected, this.#reach];
    if (pile === STOCK) {
      this.#gestures.forgetTap();
      this.#queue.draw();
    }
    // Another press lets go of one card, or of all but the top one if they would move singly.
    if (pile === from?.pile && this.#first < from.index)
      return this.#setSelected({ ...from }, reach.lifts ? this.#first + 1 : from.index);
    if (pile === STOCK || pile === from?.pile) return this.#setSelected(undefined);
    const ref = reach.cardAt(pile, index);
    const isPlayed = ref && reach.mayMove(ref) && reach.hasOneWay(ref);
    if (from && this.#mayBeTarget(pile) && !isPlayed) {
      const part = reach.partThatFits(from, pile, this.#first);
      this.#setSelected(undefined);
      return this.#queue.move(part, [pile]);
    }
    if (isFoundation(pile) && !(ref && reach.mayMove(ref)) && !this.#rules.isClosed(pile))
      return this.#events.refused(_("Choose a card first, then its foundation"));
    if (!this.#queue.isPlaying) return undefined;
    if (ref && !reach.mayMove(ref)) return this.#refuseToLift(ref);
    if (!isPlayed) return this.#setSelected(ref, index ?? reach.lowestIndex(pile));
    this.#setSelected(undefined);
    return this.#queue.move(ref);
  }

  /**
   * Move the selected card, or else the top card of a pile.
   * @param {Pile} pile
   * @param {Pile[]} [wanted] Without them, to its best place.
   */
  moveFrom(pile, wanted) {
    const drawn = this.#rules.variant.draw.shows_next ? NEXT : WASTE;
    const [source, reach] = [pile === STOCK ? drawn : pile, this.#reach];
    const ref = this.#selected ?? reach.cardAt(source);
    const first = this.#selected ? this.#first : reach.lowestIndex(source);
    this.#setSelected(undefined);
    if (ref && this.#rules.gives(ref.pile))
      this.#queue.move(wanted ? ref : reach.bestPart(ref, first), wanted);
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

  /** A double click draws twice, but does not deal two rows. */
  #pressStock() {
    if (!this.#rules.hasWaste && performance.now() < this.#dealtAt + DOUBLE_CLICK_MS) return;
    this.#dealtAt = performance.now();
    this.select(STOCK);
  }

  /** @param {Pile} pile Otherwise, choosing it means picking up its card. */
  #mayBeTarget(pile) {
    return pile !== WASTE || this.#rules.variant.removes_pairs;
  }

  /** @param {CardRef} ref */
  #refuseToLift(ref) {
    this.#events.refused(whyStuck(this.#rules, this.#board.position, ref, this.#reach.movesRuns));
  }

  /** @param {Spot | undefined} spot */
  #press(spot) {
    this.#pressedSpot = spot;
    this.#dealtAt = -Infinity;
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
    if (selected && (this.#mayBeTarget(spot.pile) || selected.pile === WASTE))
      return this.#tapTarget(selected, spot);
    if (!ref) return undefined;
    // A tap only picks a card up from a foundation, because it is seldom meant to come back.
    if (isFoundation(spot.pile))
      return this.#reach.targets(ref).length ? this.select(spot.pile) : undefined;
    if (!this.#reach.mayMove(ref)) {
      if (spot.pile === WASTE) return this.#events.wasteTapped();
      this.#peeked = ref;
      return this.#rules.hasPlaces ? this.#refuseToLift(ref) : undefined;
    }
    const movesAtOnce = settings.tap === "best" && !this.#rules.variant.removes_pairs;
    return movesAtOnce ? this.#queue.move(ref) : this.select(spot.pile, spot.index);
  }

  /**
   * @param {CardRef} selected
   * @param {Spot} spot
   */
  #tapTarget(selected, { pile }) {
    const ref = this.#pressed;
    const { index } = this.#reach.partThatFits(selected, pile, this.#first);
    const fits = this.#rules.targets(this.#board.position, selected.pile, index).includes(pile);
    // Tapping a card that cannot take the selected one is most likely a change of mind.
    const isNewChoice = !fits && ref && pile !== selected.pile && this.#reach.mayMove(ref);
    const canGo = isNewChoice && !isFoundation(pile) && this.#reach.targets(ref).length;
    if (canGo && !this.#reach.hasOneWay(ref)) this.#setSelected(ref);
    else this.select(pile, this.#reach.topIndex(pile));
  }

  #mayDrag() {
    const ref = this.#pressed;
    if (!ref || !this.#queue.isPlaying) return false;
    if (this.#reach.mayMove(ref)) return true;
    this.#refuseToLift(ref);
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
    const fits = others.some((pile) => legal.includes(pile));
    const isPutBack = piles[0] === ref?.pile && !fits;
    if (ref?.pile === NEXT && piles[0] === WASTE && !fits) this.#queue.draw();
    else if (ref && others.length && !isPutBack) this.#queue.move(ref, others);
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
  #setSelected(ref, first = ref?.index ?? 0) {
    const isChange = ref !== this.#selected;
    this.#selected = ref;
    this.#first = first;
    if (isChange) {
      const targets = ref ? this.#reach.shownTargets(ref, first) : [];
      const words =
        ref && describeSelection(this.#rules, this.#board.position, ref, first, targets);
      this.#events.selected(ref?.pile, words ?? "");
    }
    this.refresh();
  }

  get #reach() {
    return new Reach(this.#rules, this.#board.position, this.#rules.movesRuns(settings));
  }

  /**
   * @param {CardRef} ref
   * @returns {Highlight[]}
   */
  #targetHighlights(ref) {
    const { position } = this.#board;
    const first = ref === this.#selected ? this.#first : ref.index;
    const targets = this.#reach.shownTargets(ref, first);
    this.#board.showDropTarget(this.#over?.find((pile) => targets.includes(pile)));
    const held = runHighlights(position, { ...ref, index: first }, "chosen");
    return [...topHighlights(position, targets), ...(this.#over ? [] : held)];
  }

  /** @returns {Highlight[]} */
  #relatedHighlights() {
    const peeked = this.#peeked;
    if (!peeked || !this.#reach.isInPlace(peeked) || peeked.card === FACE_DOWN) return [];
    return relatedHighlights(this.#rules, this.#board.position, peeked);
  }
}
