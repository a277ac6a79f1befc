/** What the player has hold of or points at, and the glows that show where it could go. */

import { Gestures } from "../board/gestures.js";
import { settings } from "../common/settings.js";
import { FACE_DOWN, STOCK, WASTE, isColumn, isFoundation } from "../engine/cards.js";
import { hintMarks } from "../hints/arrow.js";
import { kinMarks } from "./highlights.js";

/** @import {Board, Spot} from "../board/board.js" */
/** @import {Mark} from "../board/frame.js" */
/** @import {Pile} from "../common/types.js" */
/** @import {Dealer, Grip} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */

const HOVER_MS = 280; // A pointer that only passes over lights nothing.

/**
 * @typedef {object} HandEvents
 * @property {(grip: Grip | undefined, targets: Pile[]) => void} chose
 * @property {(message: string) => void} refused
 * @property {() => void} readsWaste
 */

export class Hand {
  /** @type {Grip | undefined} Waiting for a target. */
  #chosen;
  /** @type {Spot | undefined} */
  #pressedSpot;
  /** @type {Grip | undefined} */
  #pressed;
  /** @type {Pile[] | undefined} What lies under the card, while it is dragged. */
  #over;
  /** @type {Grip | undefined} */
  #peeked;
  /** @type {Spot | undefined} */
  #hovered;
  #hoverTimer = 0;
  #board;
  #rules;
  #dealer;
  #events;
  #gestures;

  /**
   * @param {Board} board
   * @param {Rules} rules
   * @param {Dealer} dealer
   * @param {HandEvents} events
   */
  constructor(board, rules, dealer, events) {
    this.#board = board;
    this.#rules = rules;
    this.#dealer = dealer;
    this.#events = events;
    this.#gestures = new Gestures(board, {
      drew: () => this.choose(STOCK),
      pressed: (spot) => this.#press(spot),
      tapped: (isRepeat) => this.#tap(isRepeat),
      mayLift: () => this.#mayLift(),
      carried: (piles) => this.#carry(piles),
      dropped: (piles) => this.#drop(piles),
      released: () => this.#release(),
      pointed: (spot, isPress) => this.#point(spot, isPress),
    });
  }

  get chosen() {
    return this.#chosen;
  }

  /**
   * Name a source, then a target: what a key, a screen reader or a choosing tap does.
   * @param {Pile} pile
   */
  choose(pile, index = this.#topIndex(pile)) {
    const from = this.#chosen;
    if (pile === STOCK) this.#dealer.draw();
    if (pile === STOCK || pile === from?.pile) return this.#setChosen(undefined);
    if (from && pile !== WASTE) {
      this.#setChosen(undefined);
      return this.#dealer.move(this.#fitted(from, pile), [pile]);
    }
    if (isFoundation(pile)) return this.#events.refused("Choose a card first, then its foundation");
    if (this.#dealer.isPlaying) this.#setChosen(this.#gripOn({ pile, index }));
  }

  /**
   * Move the chosen card, or else the top card of a pile.
   * @param {Pile} pile
   * @param {Pile[]} [wanted] Without them, to its best place.
   */
  send(pile, wanted) {
    const source = pile === STOCK ? WASTE : pile;
    const grip = this.#chosen ?? this.#gripOn({ pile: source, index: this.#topIndex(source) });
    this.#setChosen(undefined);
    if (grip && !isFoundation(grip.pile)) this.#dealer.move(grip, wanted);
  }

  letGo() {
    this.#gestures.cancel();
    this.#peeked = undefined;
    this.#setChosen(undefined);
  }

  /** @param {Pile} pile Light up the kin of its top card. */
  peekAtTop(pile) {
    this.#peeked = this.#gripOn({ pile, index: this.#topIndex(pile) });
    this.refresh();
  }

  /** Call after the position has changed. */
  refresh() {
    if (this.#chosen && !(this.#dealer.isPlaying && this.#mayMove(this.#chosen))) {
      return this.#setChosen(undefined);
    }
    const grip = this.#over ? this.#pressed : this.#chosen;
    const hint = hintMarks(this.#board.position, this.#dealer.hinted);
    this.#board.mark(grip ? this.#targetMarks(grip) : [...this.#kinMarks(), ...hint]);
  }

  /** @param {Spot | undefined} spot */
  #press(spot) {
    this.#pressedSpot = spot;
    this.#pressed = spot && this.#gripOn(spot);
    this.#peeked = undefined;
    clearTimeout(this.#hoverTimer);
    this.#dealer.pause(true);
    this.refresh();
  }

  #release() {
    this.#pressed = this.#over = undefined;
    this.#dealer.pause(false);
    this.refresh();
  }

  /** @param {boolean} isRepeat */
  #tap(isRepeat) {
    const [spot, grip, chosen] = [this.#pressedSpot, this.#pressed, this.#chosen];
    if (!spot) return this.#setChosen(undefined);
    // A double click asks for one move, and not also for the card that this uncovers.
    if (isRepeat) return chosen?.pile === spot.pile ? this.send(spot.pile) : undefined;
    if (chosen && (spot.pile !== WASTE || chosen.pile === WASTE))
      return this.#tapTarget(chosen, spot);
    if (!grip || isFoundation(spot.pile)) return undefined;
    if (!this.#mayMove(grip)) {
      if (spot.pile === WASTE) return this.#events.readsWaste();
      this.#peeked = grip;
      return undefined;
    }
    return settings.tap === "best" ? this.#dealer.move(grip) : this.choose(spot.pile, spot.index);
  }

  /**
   * @param {Grip} chosen
   * @param {Spot} spot
   */
  #tapTarget(chosen, { pile }) {
    const grip = this.#pressed;
    const { index } = this.#fitted(chosen, pile);
    const fits = this.#rules.targets(this.#board.position, chosen.pile, index).includes(pile);
    // Tapping a card that cannot take the chosen one is most likely a change of mind.
    const isNewChoice = !fits && grip && pile !== chosen.pile && this.#mayMove(grip);
    if (isNewChoice && this.#targets(grip).length) this.#setChosen(grip);
    else this.choose(pile);
  }

  #mayLift() {
    const grip = this.#pressed;
    if (!grip || !this.#dealer.isPlaying) return false;
    if (this.#mayMove(grip)) return true;
    if (isFoundation(grip.pile)) this.#events.refused("A card on a foundation stays there");
    else this.#events.refused("Cards move one at a time, from the top of a pile");
    return false;
  }

  /** @param {Pile[]} piles */
  #carry(piles) {
    if (String(piles) === String(this.#over ?? "none")) return;
    this.#over = piles;
    if (this.#chosen) this.#setChosen(undefined);
    this.refresh();
  }

  /** @param {Pile[]} piles */
  #drop(piles) {
    const grip = this.#pressed;
    const legal = grip ? this.#targets(grip) : [];
    const others = piles.filter((pile) => pile !== grip?.pile);
    // Put back on its own pile, a card only strays if it also touches one that takes it.
    const isPutBack = piles[0] === grip?.pile && !others.some((pile) => legal.includes(pile));
    if (grip && others.length && !isPutBack) this.#dealer.move(grip, others);
  }

  /**
   * @param {Spot | undefined} spot
   * @param {boolean} isPress
   */
  #point(spot, isPress) {
    const grip = spot && this.#gripOn(spot);
    if (!isPress) {
      if (spot?.pile === this.#hovered?.pile && spot?.index === this.#hovered?.index) return;
      this.#hovered = spot;
      const canAct = spot?.pile === STOCK || (grip && this.#mayMove(grip));
      this.#board.canvas.style.cursor = canAct && this.#dealer.isPlaying ? "pointer" : "";
    }
    const peek = (/** @type {Grip | undefined} */ at) => {
      this.#peeked = at;
      this.refresh();
    };
    clearTimeout(this.#hoverTimer);
    peek(isPress ? grip : undefined);
    if (grip && !isPress && settings.peek) this.#hoverTimer = setTimeout(peek, HOVER_MS, grip);
  }

  /** @param {Grip | undefined} grip */
  #setChosen(grip) {
    const isChange = grip !== this.#chosen;
    this.#chosen = grip;
    if (isChange) this.#events.chose(grip, grip ? this.#targets(grip) : []);
    this.refresh();
  }

  /**
   * With the run shortcut on, a target takes whichever part of the chosen run fits it.
   * @param {Grip} grip
   * @param {Pile} target
   */
  #fitted(grip, target) {
    const { position } = this.#board;
    if (!settings.runShortcut || !isColumn(target) || !position.piles[target].length) return grip;
    const fits = (/** @type {number} */ depth) =>
      this.#rules.targets(position, grip.pile, depth).includes(target);
    if (fits(grip.index)) return grip;
    const start = this.#rules.runStart(position, grip.pile);
    const index = position.piles[grip.pile].findLastIndex(
      (_, depth) => depth >= start && fits(depth),
    );
    return this.#gripOn({ pile: grip.pile, index }) ?? grip;
  }

  /** @param {Pile} pile */
  #topIndex(pile) {
    return (this.#board.position.piles[pile]?.length ?? 0) - 1;
  }

  /**
   * @param {Spot} spot
   * @returns {Grip | undefined}
   */
  #gripOn({ pile, index }) {
    const card = this.#board.position.piles[pile]?.[index];
    return card ? { pile, index, card } : undefined;
  }

  /** @param {Grip} grip */
  #isInPlace(grip) {
    const card = this.#gripOn(grip)?.card;
    return card !== undefined && (card === grip.card || grip.card === FACE_DOWN);
  }

  /** @param {Grip} grip */
  #mayMove(grip) {
    const { pile, index } = grip;
    if (isFoundation(pile) || !this.#isInPlace(grip)) return false;
    const isRun = settings.runShortcut && index >= this.#rules.runStart(this.#board.position, pile);
    return isRun || index === this.#topIndex(pile);
  }

  /** @param {Grip} grip */
  #targets(grip) {
    return this.#isInPlace(grip)
      ? this.#rules.targets(this.#board.position, grip.pile, grip.index)
      : [];
  }

  /**
   * @param {Grip} grip
   * @returns {Mark[]}
   */
  #targetMarks(grip) {
    const targets = this.#targets(grip);
    this.#board.aimAt(this.#over?.find((pile) => targets.includes(pile)));
    /** @type {Mark[]} */
    const marks = targets.map((pile) => ({
      pile,
      index: this.#topIndex(pile),
      kind: "target",
    }));
    for (let index = grip.index; index <= this.#topIndex(grip.pile) && !this.#over; index++) {
      marks.push({ pile: grip.pile, index, kind: "chosen" });
    }
    return marks;
  }

  /** @returns {Mark[]} */
  #kinMarks() {
    const peeked = this.#peeked;
    if (!peeked || !this.#isInPlace(peeked) || peeked.card === FACE_DOWN) return [];
    return kinMarks(this.#rules, this.#board.position, peeked.card);
  }
}
