/** What the guided game says about a wrong move, and about making the right one by keyboard. */

import { _ } from "../common/language.js";
import { DRAW } from "../engine/cards.js";
import { theCard } from "../words/cards.js";
import { toPile } from "../words/piles.js";

/** @import {Move} from "../common/types.js" */
/** @import {Step} from "./lesson.js" */

/** @param {Step} step */
const nudge = ({ move, card }) =>
  move === DRAW
    ? _("Try tapping the stock.")
    : _("Try %(the_card)s, and follow the arrow.", { the_card: theCard(card) });

/**
 * For a move that the rules refuse.
 * @param {string} reason
 * @param {Step} step
 */
export const notAllowed = (reason, step) => [_("Not quite."), `${reason}.`, nudge(step)].join(" ");

/**
 * For a legal move that is not the step's.
 * @param {Move} move
 * @param {Step} step
 */
export function notNow(move, step) {
  const reason =
    move === DRAW
      ? _("We will draw in a moment.")
      : _("That move is allowed, but let us take one thing at a time.");
  return `${reason} ${nudge(step)}`;
}

/** @param {Step} step */
export function byKeyboard({ move }) {
  if (move === DRAW) return _("With the keyboard, press D, or Enter on the stock.");
  const [source, target] = move.split("-").map(toPile);
  // Translators: Each pile comes with its own "to".
  return _(
    "With the arrow keys, go to %(to_pile)s and press Enter, then to %(to_other)s and press Enter.",
    { to_pile: source, to_other: target },
  );
}
