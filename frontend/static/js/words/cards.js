/** What people call the cards, in the page's language. */

import { _, ngettext, pgettext } from "../common/language.js";

/** @import {Card} from "../common/types.js" */

/** @type {Record<string, string>} */
const INDEXES = {
  // Translators: The letter in the corner of an Ace. J, Q and K are the Jack, Queen and King.
  A: pgettext("card index", "A"),
  T: "10",
  J: pgettext("card index", "J"),
  Q: pgettext("card index", "Q"),
  K: pgettext("card index", "K"),
};

/** @type {Record<string, string>} */
const RANK_NAMES = {
  A: pgettext("rank in a card's name", "Ace"),
  J: pgettext("rank in a card's name", "Jack"),
  Q: pgettext("rank in a card's name", "Queen"),
  K: pgettext("rank in a card's name", "King"),
};

/** @type {Record<string, string>} */
const SUIT_NAMES = {
  S: pgettext("suit", "spades"),
  H: pgettext("suit", "hearts"),
  C: pgettext("suit", "clubs"),
  D: pgettext("suit", "diamonds"),
};

/** @param {string} card A card, or a rank alone. */
export const rankLabel = ([rank]) => INDEXES[rank] ?? rank;

/** @param {string} suit */
export const suitName = (suit) => SUIT_NAMES[suit];

/**
 * For labels and lists: "Queen of hearts".
 * @param {Card} card
 */
export function cardName([rank, suit]) {
  if (!(suit in SUIT_NAMES)) return _("a face-down card");
  const values = { rank: RANK_NAMES[rank] ?? rankLabel(rank), suit: suitName(suit) };
  // Translators: With no article. Other messages hold it as %(card)s.
  return pgettext("card", "%(rank)s of %(suit)s", values);
}

/**
 * For sentences: "the Queen of hearts". In many languages, the article depends on the rank.
 * @param {Card} card
 */
export function theCard(card) {
  const [rank, suit] = [card[0], suitName(card[1])];
  if (!suit) return cardName(card);
  // Translators: Other messages hold this and the next four as %(the_card)s.
  if (rank === "A") return _("the Ace of %(suit)s", { suit });
  if (rank === "J") return _("the Jack of %(suit)s", { suit });
  if (rank === "Q") return _("the Queen of %(suit)s", { suit });
  if (rank === "K") return _("the King of %(suit)s", { suit });
  return _("the %(number)s of %(suit)s", { number: rankLabel(rank), suit });
}

/** @param {Card[]} cards The lowest of some cards that move together, and how many lie on it. */
export function groupName([lowest, ...others]) {
  const [card, count] = [cardName(lowest), others.length];
  if (count === 0) return card;
  return ngettext("%(card)s and %(count)s more", "%(card)s and %(count)s more", count, { card });
}
