/** The answers of the solver and the coach in words. "No win found" is never worded as "no win". */

import { capitalised } from "../common/format.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { DRAW, splitMove, topOf } from "../engine/cards.js";
import { cardName, groupName } from "../words/cards.js";
import { fromThePile, isGrouped, toThePile } from "../words/piles.js";

/** @import {CoachHint, Hint, Move, Position, Review, Verdict} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

/** @typedef {[headline: string, detail: string]} Message */

/** @type {Record<Verdict, Message>} */
export const VERDICTS = {
  winnable: [_("Yes, you can still win."), _("The solver has a winning line from here.")],
  unwinnable: [_("No, not from here."), _("The solver has tried every line.")],
  unknown: [_("Not known."), _("No win found, but one may exist.")],
};

/**
 * What a press on the stock would do.
 * @param {Rules} rules
 * @param {Position} position
 * @param {string} [forOneCard] Other words for a press that gives a single card.
 */
export function describeDraw(rules, position, forOneCard) {
  if (rules.canRedeal(position)) return _("turn the waste over");
  const cards = Math.min(rules.variant.draw.cards, position.stock);
  if (cards <= 1) return forOneCard ?? (rules.hasWaste ? _("draw a card") : _("deal a card"));
  return rules.hasWaste
    ? ngettext("draw %(count)s card", "draw %(count)s cards", cards)
    : ngettext("deal %(count)s card", "deal %(count)s cards", cards);
}

/**
 * @param {Rules} rules
 * @param {Position} position Before the move.
 * @param {Move} move
 */
export function describeMove(rules, position, move) {
  if (move === DRAW) return describeDraw(rules, position);
  const { source, target, cards, isPair } = splitMove(move);
  const card = groupName(position.piles[source].slice(-cards));
  if (isPair)
    return _("%(card)s with %(other)s", { card, other: cardName(topOf(position, target)) });
  // An empty one is given its place, and so its number, only when the move is shown.
  if (isGrouped(target) && !topOf(position, target))
    return _("%(card)s to a foundation of its suit", { card });
  // Translators: The pile comes with its own "to".
  return _("%(card)s to %(to_pile)s", { card, to_pile: toThePile(target) });
}

/** @param {Move} move Where its cards lie, or "" for a draw. */
export function describeOrigin(move) {
  if (move === DRAW) return "";
  const { source, target, isPair } = splitMove(move);
  const from = { from_pile: fromThePile(source) };
  // Translators: The pile comes with its own "from". The first letter is made a capital.
  if (!isPair) return capitalised(_("From %(from_pile)s.", from));
  const both = { ...from, from_other: fromThePile(target) };
  return capitalised(_("From %(from_pile)s and %(from_other)s.", both));
}

/**
 * @param {Rules} rules
 * @param {CoachHint} hint
 * @param {Position} position
 * @returns {Message}
 */
export const describeCoachHint = (rules, { move, reason }, position) => [
  move ? `${capitalised(describeMove(rules, position, move))}.` : _("Nothing more to play."),
  reason,
];

/**
 * @param {Rules} rules
 * @param {Hint} advice
 * @param {Position} position
 * @returns {Message}
 */
export function describeHint(rules, { verdict, move, score, moves_left: left }, position) {
  const outlook = verdict === "unwinnable" ? _("No win exists.") : _("No win found.");
  const noScore = _("The solver found no way to score again.");
  if (!move) return [outlook, noScore];
  const headline = `${capitalised(describeMove(rules, position, move))}.`;
  if (verdict === "winnable")
    return [
      headline,
      ngettext("This line wins in %(count)s move.", "This line wins in %(count)s moves.", left),
    ];
  const best = left === 0 ? noScore : _("Best line scores %(score)s.", { score });
  return [headline, `${outlook} ${best}`];
}

/**
 * Why there is no position to go back to.
 * @param {Review} review
 * @returns {Message}
 */
export const describeNoWin = ({ lost }) =>
  lost?.moves === 0
    ? [_("This deal cannot be won."), _("The solver has tried every line from the opening.")]
    : [_("No win is known, even from the opening."), _("There may be one that the solver missed.")];

/**
 * @param {number} moves The move counter there.
 * @returns {Message}
 */
export const describeReturn = (moves) => [
  moves ? _("Back at move %(move)s.", { move: moves }) : _("Back at the opening."),
  _("This is the last position known to be winnable."),
];

/**
 * @param {Rules} rules
 * @param {Review} review
 * @param {{position: Position, done: Move[][]}[]} frames The game after 0, 1, 2… events.
 */
export function describeReview(rules, review, frames) {
  const { winnable, lost, mistake } = review;
  if (!winnable) return describeNoWin(review).join(" ");
  if (winnable.undos === 0) return _("The game could still be won where it ended.");
  if (!lost || !mistake) return describeLastWin(winnable.moves, lost?.moves);
  // Automatic moves belong to the step of the move that they followed.
  const step = frames[lost.version].done.at(-1) ?? [];
  if (step.length !== 1)
    return _("Moves %(first)s to %(last)s lost the game.", {
      first: winnable.moves + 1,
      last: lost.moves,
    });
  const drew = rules.hasWaste ? pgettext("move", "a draw") : pgettext("move", "a deal");
  const move =
    step[0] === DRAW ? drew : describeMove(rules, frames[winnable.version].position, step[0]);
  // Translators: As in "Move 12, 7 of hearts to column 1, lost the game".
  return _("Move %(number)s, %(move)s, lost the game: it could be won until then.", {
    number: lost.moves,
    move,
  });
}

/**
 * For a review that can blame no single move.
 * @param {number} move The last after which a win is known.
 * @param {number | undefined} lost The first after which there is none, if that is proved.
 */
function describeLastWin(move, lost) {
  if (lost === undefined) {
    const known = move
      ? _("A win is known up to move %(move)s.", { move })
      : _("A win is known from the opening.");
    return [known, _("After that the solver found none, but there may have been one.")].join(" ");
  }
  const known = move
    ? _("A win is known up to move %(move)s, and by move %(lost)s there was none.", { move, lost })
    : _("A win is known from the opening, and by move %(lost)s there was none.", { lost });
  return [known, _("The solver cannot tell which move lost it.")].join(" ");
}

/**
 * @param {Rules} rules
 * @param {number} move The move counter where the solver takes over.
 * @param {number} length
 */
export function describeWin(rules, move, length) {
  const win = move
    ? ngettext(
        "The solver wins from move %(move)s in %(count)s move.",
        "The solver wins from move %(move)s in %(count)s moves.",
        length,
        { move },
      )
    : ngettext(
        "The solver wins from the opening in %(count)s move.",
        "The solver wins from the opening in %(count)s moves.",
        length,
      );
  const sight = rules.variant.face_down ? _("It sees the hidden cards.") : _("It sees the stock.");
  return rules.hidesCards ? `${win} ${sight}` : win;
}
