/**
 * What people call the piles, in the page's language. A preposition may change the article, or
 * merge with it ("auf die Ablage", "al descarte"), so a pile has a form for each role in a move.
 */

import { pgettext } from "../common/language.js";

/** @import {Pile} from "../common/types.js" */

/**
 * @typedef {object} Forms A role that no move gives the pile is left out.
 * @property {string} name
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [fromThe] English gives an article only to a pile without a number.
 * @property {string} [toThe]
 */

/** @type {Record<string, (values: {number: number}) => Forms>} By a pile's code, less its number. */
const KINDS = {
  t: (values) => ({
    name: pgettext("pile", "column %(number)s", values),
    // Translators: Include "from" and any article. Messages hold these as %(from_pile)s.
    from: pgettext("from a pile", "column %(number)s", values),
    // Translators: Include "to" and any article. Messages hold these as %(to_pile)s.
    to: pgettext("to a pile", "column %(number)s", values),
  }),
  c: (values) => ({
    name: pgettext("pile", "cell %(number)s", values),
    from: pgettext("from a pile", "cell %(number)s", values),
    to: pgettext("to a pile", "cell %(number)s", values),
  }),
  f: (values) => ({
    name: pgettext("pile", "foundation %(number)s", values),
    from: pgettext("from a pile", "foundation %(number)s", values),
    to: pgettext("to a pile", "foundation %(number)s", values),
  }),
  w: () => ({
    name: pgettext("pile", "waste"),
    from: pgettext("from a pile", "waste"),
    to: pgettext("to a pile", "waste"),
    fromThe: pgettext("from a pile", "the waste"),
    toThe: pgettext("to a pile", "the waste"),
  }),
  s: () => ({
    name: pgettext("pile", "top of the stock"),
    from: pgettext("from a pile", "top of the stock"),
    fromThe: pgettext("from a pile", "the top of the stock"),
  }),
  stock: () => ({ name: pgettext("pile", "stock") }),
  place: (values) => ({
    name: pgettext("pile", "place %(number)s", values),
    from: pgettext("from a pile", "place %(number)s", values),
  }),
  discards: () => ({
    name: pgettext("pile", "discard pile"),
    to: pgettext("to a pile", "discard pile"),
    toThe: pgettext("to a pile", "the discard pile"),
  }),
};

/** @type {Pile[]} The foundations as they lie on the table, while they are grouped by suit. */
let grouped = [];

/** @param {Pile[]} piles People then number them by where they lie. */
export function setGroupedFoundations(piles) {
  grouped = piles;
}

/** @param {Pile} pile */
export const isGrouped = (pile) => grouped.includes(pile);

/** @type {Record<Pile, "place" | "discards">} */
let ownKinds = {};

/** @param {typeof ownKinds} kinds For the piles that the game on this page names its own way. */
export function setPileKinds(kinds) {
  ownKinds = kinds;
}

/**
 * @param {(keyof Forms)[]} wanted The first of these that a pile has is used, or else its name.
 * @returns {(pile: Pile) => string}
 */
const inForm =
  (...wanted) =>
  (pile) => {
    const [kind, digits] = pile.split(/(\d+)/);
    const number = grouped.indexOf(pile) + 1 || Number(digits);
    const forms = KINDS[ownKinds[pile] ?? kind]({ number });
    return wanted.map((form) => forms[form]).find(Boolean) ?? forms.name;
  };

export const pileName = inForm("name");
export const fromPile = inForm("from");
export const toPile = inForm("to");
export const fromThePile = inForm("fromThe", "from");
export const toThePile = inForm("toThe", "to");
