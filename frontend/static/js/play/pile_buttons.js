/** A real button over each pile, for the keyboard and for screen readers. Pointers pass through. */

import { find, make } from "../common/dom.js";
import { andList, capitalised } from "../common/format.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { FACE_DOWN, NEXT, RANKS, STOCK, WASTE, isFoundation, topOf } from "../engine/cards.js";
import { describeDraw } from "../hints/text.js";
import { cardName } from "../words/cards.js";
import { pileName } from "../words/piles.js";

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
    for (const [name, piles] of groupsOf(rules)) {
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
      const [name, rule] = [capitalised(pileName(pile)), rules.ownRule(pile)];
      // Translators: The rule is a phrase such as "down by suit".
      const heading = rule ? _("%(pile)s, builds %(rule)s", { pile: name, rule }) : name;
      const label = `${heading}: ${contents(rules, position, pile)}`;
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
 * @param {Rules} rules
 * @returns {[name: string, piles: Pile[]][]}
 */
function groupsOf({
  variant,
  sources,
  cells,
  columns,
  foundations,
  hasStock,
  hasWaste,
  hasPlaces,
}) {
  const drawn = [NEXT, WASTE].filter((pile) => sources.includes(pile));
  return [
    [hasWaste ? _("Stock and waste") : _("Stock"), hasStock ? [STOCK, ...drawn] : []],
    [_("Cells"), cells],
    [hasPlaces ? pgettext("piles", "Places") : _("Columns"), columns],
    [variant.removes_pairs ? pgettext("piles", "Discards") : _("Foundations"), foundations],
  ];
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
  if (pile === STOCK) return stockContents(rules, position);
  const cards = position.piles[pile];
  const [top, ...under] = cards.toReversed();
  if (!top) return cardCount(0);
  const card = cardName(top);
  if (isFoundation(pile)) {
    if (rules.variant.removes_pairs) return cardCount(cards.length);
    const runs = Math.floor(cards.length / RANKS.length);
    const finished = ngettext("%(count)s run finished", "%(count)s runs finished", runs);
    return runs ? `${card}, ${finished}` : card;
  }
  if (rules.isCovered(position, pile)) {
    const covers = rules.variant.covered_by[pile].filter((each) => topOf(position, each));
    return _("%(card)s, under %(piles)s", { card, piles: andList(covers.map(pileName)) });
  }
  if (under.length === 0) return card;
  const faceUp = under.filter((each) => each !== FACE_DOWN).map(cardName);
  const read = pile === WASTE ? faceUp.slice(0, WASTE_CARDS_READ - 1) : faceUp;
  const count = under.length - read.length;
  const rest =
    pile === WASTE
      ? ngettext("%(cards)s more", "%(cards)s more", count, { cards: count })
      : ngettext("%(count)s face-down card", "%(count)s face-down cards", count);
  const values = { card, cards: read.join(", ") || rest, rest };
  return read.length && count
    ? _("%(card)s, on %(cards)s and %(rest)s", values)
    : _("%(card)s, on %(cards)s", values);
}

/** @param {number} count */
const cardCount = (count) =>
  count ? ngettext("%(count)s card", "%(count)s cards", count) : pgettext("pile", "empty");

/**
 * @param {Rules} rules
 * @param {Position} position
 */
function stockContents(rules, position) {
  const count = cardCount(position.stock);
  if (!(position.stock || position.piles[NEXT]?.length || rules.canRedeal(position))) return count;
  const verb = rules.hasWaste ? pgettext("verb", "Draw") : pgettext("verb", "Deal");
  return `${count}. ${capitalised(describeDraw(rules, position, verb))}`;
}
