/** A real button over each pile, for the keyboard and for screen readers. Pointers pass through. */

import { find, make } from "../common/dom.js";
import { capitalised, plural } from "../common/format.js";
import { RANKS, STOCK, WASTE, cardName, isFoundation, pileName } from "../engine/cards.js";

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
      ...(rules.hasStock && { "Stock and waste": [STOCK, WASTE] }),
      ...(rules.cells.length && { Cells: rules.cells }),
      Columns: rules.columns,
      Foundations: rules.foundations,
    };
    for (const [name, piles] of Object.entries(groups)) {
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
    const ahead = [...this.#buttons.keys()].flatMap((pile) => {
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
    const { scene, position } = this.#board;
    for (const [pile, button] of this.#buttons) {
      place(button, scene[pile].places.at(-1) ?? scene[pile].slot);
      const rule = this.#rules.ownRule(pile);
      const name = capitalised(pileName(pile)) + (rule && `, builds ${rule}`);
      const label = `${name}: ${contents(position, pile)}`;
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
    }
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
 * @param {Position} position
 * @param {Pile} pile
 */
function contents(position, pile) {
  if (pile === STOCK) return position.stock ? `${plural(position.stock, "card")}. Draw` : "empty";
  const cards = position.piles[pile];
  const [top, ...under] = cards.map(cardName).reverse();
  if (!top) return "empty";
  if (isFoundation(pile)) {
    const runs = Math.floor(cards.length / RANKS.length);
    return runs ? `${top}, ${plural(runs, "run")} finished` : top;
  }
  const read = pile === WASTE ? under.slice(0, WASTE_CARDS_READ - 1) : under;
  const rest = under.length > read.length ? ` and ${under.length - read.length} more` : "";
  return read.length ? `${top}, on ${read.join(", ")}${rest}` : top;
}
