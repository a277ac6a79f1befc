/** The dialogs that list the whole waste and the cards not yet seen. */

import { SUIT_PATHS } from "../board/suits.js";
import { showDialog } from "../common/dialogs.js";
import { find, make, makeSvg, setText } from "../common/dom.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { FACE_DOWN, RANKS, SUITS, WASTE } from "../engine/cards.js";
import { cardName, rankLabel, suitName } from "../words/cards.js";

/** @import {Card, Position} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

/** @param {string} suit */
const suitIcon = (suit) =>
  makeSvg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    makeSvg("path", { d: SUIT_PATHS[suit] }),
  );

/** @param {string} text */
const visuallyHidden = (text) => make("span", { class: "visually-hidden" }, text);

/** @param {Card} card */
export function cardTile(card) {
  const rank = make("span", { "aria-hidden": "true" }, rankLabel(card));
  return make(
    "li",
    { class: `suit-${card[1]}` },
    rank,
    suitIcon(card[1]),
    visuallyHidden(cardName(card)),
  );
}

/** @param {Position} position */
export function showWaste(position) {
  const cards = position.piles[WASTE].filter((card) => card !== FACE_DOWN).reverse();
  find("#waste-cards").replaceChildren(...cards.map(cardTile));
  const summary = ngettext(
    "%(count)s card, from the top down.",
    "%(count)s cards, from the top down.",
    cards.length,
  );
  setText("#waste-summary", cards.length ? summary : _("The waste is empty."));
  showDialog("waste");
}

/**
 * @param {Rules} rules
 * @param {Position} position
 */
export function showUnseen(rules, position) {
  const seen = Object.values(position.piles).flat();
  const dealt = [...(find("#unseen-cards").dataset.suits ?? SUITS)];
  const copies = (/** @type {string} */ suit) =>
    rules.variant.decks * dealt.filter((each) => each === suit).length;
  const left = (/** @type {string} */ card) =>
    copies(card[1]) - seen.filter((each) => each === card).length;
  const cell = (/** @type {number} */ count) =>
    make("td", { "data-count": String(count) }, String(count));
  const row = (/** @type {HTMLElement} */ heading, /** @type {(rank: string) => number} */ count) =>
    make("tr", {}, heading, ...[...RANKS].map((rank) => cell(count(rank))));

  const suits = [...SUITS].filter(copies).map((suit) => {
    const heading = make(
      "th",
      { scope: "row", class: `suit-${suit}` },
      suitIcon(suit),
      visuallyHidden(suitName(suit)),
    );
    return row(heading, (rank) => left(rank + suit));
  });
  const total = (/** @type {string} */ rank) =>
    [...SUITS].reduce((sum, suit) => sum + left(rank + suit), 0);
  const ranks = [...RANKS].map((rank) => make("th", { scope: "col" }, rankLabel(rank)));
  find("#unseen-cards").replaceChildren(
    make(
      "thead",
      {},
      make("tr", {}, make("th", { scope: "col" }, visuallyHidden(_("Suit"))), ...ranks),
    ),
    make("tbody", {}, ...suits),
    make("tfoot", {}, row(make("th", { scope: "row" }, pgettext("all suits", "All")), total)),
  );
  const faceDown = seen.filter((card) => card === FACE_DOWN).length;
  const summary = [
    position.stock &&
      ngettext(
        "%(count)s card still in the stock.",
        "%(count)s cards still in the stock.",
        position.stock,
      ),
    faceDown &&
      ngettext(
        "%(count)s card face down on the table.",
        "%(count)s cards face down on the table.",
        faceDown,
      ),
  ];
  setText("#unseen-summary", summary.filter(Boolean).join(" ") || _("You have seen every card."));
  showDialog("unseen");
}
