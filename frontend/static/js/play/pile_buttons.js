/** A real button over each pile, for the keyboard and for screen readers. Pointers pass through. */

import { find, make } from "../common/dom.js";
import { capitalised, plural } from "../common/format.js";
import { FACE_DOWN, NEXT, RANKS, STOCK, WASTE } from "../engine/cards.js";
import { cardName, isFoundation, pileName, topOf } from "../engine/cards.js";
import { describeDraw } from "../hints/text.js";

/** @import {Board} from "../board/board.js" */
/** @import {Pile, Position, Rect} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

const WASTE_CARDS_READ = 4; // The waste dialog has them all.

export class PileButtons {
  /** @type {Map<Pile, HTMLButtonElement>} */
  #buttons = new Map();
  #board;
  #rules;

  /** The one button in the tab order: arrow keys reach the others. */
  current;

  /**
   * @param {Board} board
   * @param {Rules} rules
   * @param {(pile: Pile) => void} onPress
   */
  constructor(board, rules, onPress) {
    this.#board = board;
    this.#rules = rules;
    this.current = rules.hasStock ? STOCK : rules.columns[0];
    const groups = {
      [rules.hasWaste ? "Stock and waste" : "Stock"]: [STOCK, NEXT, WASTE].filter((pile) =>
        pile === STOCK ? rules.hasStock : rules.sources.includes(pile),
      ),
      Cells: rules.cells,
      [rules.hasPlaces ? "Places" : "Columns"]: rules.columns,
      [rules.variant.removes_pairs ? "Discards" : "Foundations"]: rules.foundations,
    };
    for (const [name, piles] of Object.entries(groups)) {
      if (piles.length === 0) continue;
      const buttons = piles.map((pile) => {
        const tabindex = pile === this.current ? "0" : "-1";
        const button = make("button", { "data-pile": pile, tabindex });
        button.addEventListener("click", () => onPress(pile));
        button.addEventListener("focus", () => this.#makeCurrent(pile));
        this.#buttons.set(pile, button);
        return button;
      });
      find("#piles").append(make("div", { role: "group", "aria-label": name }, ...buttons));
    }
    board.addEventListener("arranged", () => this.#update());
    this.#update();
  }

  get hasFocus() {
    return document.activeElement === this.#buttons.get(this.current);
  }

  /** The places whose cards are free, from the left. */
  get uncovered() {
    const [rules, { position }] = [this.#rules, this.#board];
    const { places } = rules.variant;
    return Object.keys(places)
      .filter((pile) => topOf(position, pile) && !rules.isCovered(position, pile))
      .sort((one, other) => places[one][0] - places[other][0]);
  }

  /** @param {Pile} pile */
  focus(pile) {
    this.#buttons.get(pile)?.focus({ preventScroll: true });
  }

  /**
   * Focus the nearest pile in a direction.
   * @param {number} dx
   * @param {number} dy
   */
  step(dx, dy) {
    if (!this.hasFocus) return this.focus(this.current);
    const middle = (/** @type {Pile} */ pile) => {
      const { x, y, w, h } = this.#board.scene[pile].slot;
      return { x: x + w / 2, y: y + h / 2 };
    };
    const from = middle(this.current);
    const { position } = this.#board;
    const ahead = [...this.#buttons].flatMap(([pile, button]) => {
      if (
        button.hidden ||
        (this.#rules.isCovered(position, pile) && topOf(position, pile) === FACE_DOWN)
      )
        return [];
      const to = middle(pile);
      const along = (to.x - from.x) * dx + (to.y - from.y) * dy;
      const aside = Math.abs((to.x - from.x) * dy + (to.y - from.y) * dx);
      // Sideways stays in its row, and up and down go to the very next one.
      const cost = dx ? along + aside * 20 : along * 20 + aside;
      return along > this.#board.layout.card.w / 4 ? [{ pile, cost }] : [];
    });
    const nearest = ahead.sort((one, other) => one.cost - other.cost)[0];
    return nearest && this.focus(nearest.pile);
  }

  /** @param {Pile | undefined} selected */
  showSelected(selected) {
    for (const [pile, button] of this.#buttons) {
      if (pile === selected) button.setAttribute("aria-pressed", "true");
      else button.removeAttribute("aria-pressed");
    }
  }

  /** @param {Pile} pile */
  #makeCurrent(pile) {
    this.current = pile;
    for (const [each, button] of this.#buttons) button.tabIndex = each === pile ? 0 : -1;
  }

  #update() {
    const [{ scene, position }, rules, hadFocus] = [this.#board, this.#rules, this.hasFocus];
    const { places } = rules.variant;
    for (const [pile, button] of this.#buttons) {
      place(button, scene[pile].places.at(-1) ?? scene[pile].slot);
      const rule = rules.ownRule(pile);
      const name = capitalised(pileName(pile)) + (rule && `, builds ${rule}`);
      const label = `${name}: ${contents(rules, position, pile)}`;
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
      if (places[pile]) button.hidden = !topOf(position, pile);
    }
    if (!this.#buttons.get(this.current)?.hidden) return;
    // An empty place never takes a card, so the keyboard goes on from the nearest free one.
    const away = (/** @type {Pile} */ pile) => Math.abs(places[pile][0] - places[this.current][0]);
    const [nearest = STOCK] = this.uncovered.sort((one, other) => away(one) - away(other));
    this.#makeCurrent(nearest);
    if (hadFocus) this.focus(nearest);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Rect} rect
 */
function place({ style }, { x, y, w, h }) {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} pile
 */
function contents(rules, position, pile) {
  if (pile === STOCK) {
    const count = position.stock ? plural(position.stock, "card") : "empty";
    if (!(position.stock || position.piles[NEXT]?.length || rules.canRedeal(position)))
      return count;
    return `${count}. ${capitalised(describeDraw(rules, position).replace(" a card", ""))}`;
  }
  const cards = position.piles[pile];
  const [top, ...under] = cards.toReversed();
  if (!top) return "empty";
  if (isFoundation(pile)) {
    if (rules.variant.removes_pairs) return plural(cards.length, "card");
    const runs = Math.floor(cards.length / RANKS.length);
    return cardName(top) + (runs ? `, ${plural(runs, "run")} finished` : "");
  }
  if (rules.isCovered(position, pile)) {
    const covers = rules.variant.covered_by[pile].filter((each) => topOf(position, each));
    return `${cardName(top)}, under ${covers.map(pileName).join(" and ")}`;
  }
  const faceUp = under.filter((card) => card !== FACE_DOWN).map(cardName);
  const read = pile === WASTE ? faceUp.slice(0, WASTE_CARDS_READ - 1) : faceUp;
  const count = under.length - read.length;
  const rest = count && (pile === WASTE ? `${count} more` : plural(count, "face-down card"));
  const below = [read.join(", "), rest].filter(Boolean).join(" and ");
  return cardName(top) + (below && `, on ${below}`);
}
