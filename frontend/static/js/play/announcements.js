/** Describes what happens on the table, for screen readers. */

import { capitalised } from "../common/format.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { settings } from "../common/settings.js";
import { DRAW, FACE_DOWN, NEXT, WASTE, splitMove, topOf } from "../engine/cards.js";
import { cardName, groupName, suitName } from "../words/cards.js";
import { fromPile, pileName, toPile, toThePile } from "../words/piles.js";

/** @import {Move, Pile, Position, State} from "../common/types.js" */
/** @import {CardRef} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */

/**
 * @param {Rules} rules
 * @param {State} before
 * @param {State} after
 * @param {string | null} action What this tab did, if it made the change.
 */
export function describeChange(rules, before, after, action) {
  if (action === null) return [_("The table has changed."), describeStatus(rules, after)].join(" ");
  if (action === "resign") return _("Game ended.");
  if (action === "pause") return _("Paused.");
  if (action === "resume") return _("Resumed.");
  // Translators: The step is a phrase such as "a draw" or "3 moves".
  if (action === "undo") return _("Undid %(step)s.", { step: describeStep(rules, before.undo) });
  if (action === "redo") return _("Redid %(step)s.", { step: describeStep(rules, before.redo) });
  const { source, target, cards, isPair } = splitMove(action);
  const hasGrown = (/** @type {Pile} */ pile) =>
    after.piles[pile].length > before.piles[pile].length;
  const runs = rules.variant.removes_runs ? rules.foundations.filter(hasGrown) : [];
  const hasChanged = (/** @type {Pile} */ pile) => {
    if (pile === NEXT && action === DRAW) return true;
    if (pile in rules.variant.places)
      return rules.isCovered(before, pile) && !rules.isCovered(after, pile);
    if (pile === source || (pile === target && isPair)) return true;
    return runs.length && after.piles[pile].length < before.piles[pile].length;
  };
  const moved = () => groupName(before.piles[source].slice(-cards));
  let what;
  if (action === DRAW) what = describeDrawn(rules, before, after);
  else if (isPair)
    what = _("Removed %(card)s and %(other)s.", {
      card: moved(),
      other: cardName(topOf(before, target)),
    });
  else what = describeArrival(moved(), target);
  return [
    what,
    ...runs.map((pile) =>
      _("A run of %(suit)s is finished, and leaves.", { suit: suitName(topOf(after, pile)[1]) }),
    ),
    ...Object.keys(after.piles)
      .filter(hasChanged)
      .map((pile) => describeSource(before, after, pile)),
    ...(after.score !== before.score && !settings.hideScore
      ? [`${describeScore(after.score)}.`]
      : []),
  ].join(" ");
}

/** @param {number} score */
const describeScore = (score) => _("Score %(score)s", { score });

/**
 * @param {string} card
 * @param {Pile} pile
 */
function describeArrival(card, pile) {
  const move = _("%(card)s to %(to_pile)s", { card, to_pile: toThePile(pile) });
  return `${capitalised(move)}.`;
}

/** @param {number} count */
const redealsLeft = (count) => ngettext("%(count)s redeal left", "%(count)s redeals left", count);

/**
 * @param {Rules} rules
 * @param {Position} before
 * @param {Position} after
 */
function describeDrawn(rules, before, after) {
  const { stock } = after;
  if (after.redeals === before.redeals) {
    // Translators: The cards that are left in the stock.
    const left = ngettext("%(stock)s left.", "%(stock)s left.", stock, { stock });
    return `${describeNewCards(rules, before, after)} ${left}`;
  }
  const [turned, more] = [_("Turned the waste over."), rules.redealsLeft(after)];
  return more < Infinity ? `${turned} ${redealsLeft(more)}.` : turned;
}

/**
 * @param {Rules} rules
 * @param {Position} before
 * @param {Position} after
 */
function describeNewCards(rules, before, after) {
  const [count, card] = [before.stock - after.stock, cardName(topOf(after, WASTE) || FACE_DOWN)];
  if (rules.variant.draw.shows_next) return describeArrival(card, WASTE);
  if (rules.hasWaste) {
    if (count <= 1) return _("Drew %(card)s.", { card });
    return ngettext(
      "Drew %(count)s card, ending with %(card)s.",
      "Drew %(count)s cards, ending with %(card)s.",
      count,
      { card },
    );
  }
  // A card that is missing has finished a run.
  const dealt = rules.columns
    .slice(0, count)
    .map((pile) => after.piles[pile][before.piles[pile].length])
    .map((each) => (each ? cardName(each) : pgettext("dealt card", "an Ace")));
  return _("Dealt %(cards)s.", { cards: dealt.join(", ") });
}

/**
 * A run that has moved as one. Its single moves are not read out.
 * @param {Position} before
 * @param {Position} after
 * @param {Move[]} moves
 */
export function describeRun(before, after, moves) {
  const [source, target] = [moves[0].split("-")[0], moves[moves.length - 1].split("-")[1]];
  const run = after.piles[target].slice(before.piles[target].length);
  const what = ngettext(
    "Run of %(size)s from %(card)s to %(to_pile)s, in %(count)s move.",
    "Run of %(size)s from %(card)s to %(to_pile)s, in %(count)s moves.",
    moves.length,
    { size: run.length, card: cardName(run[0]), to_pile: toPile(target) },
  );
  return `${what} ${describeSource(before, after, source)}`;
}

/**
 * @param {Position} before
 * @param {Position} after
 * @param {Pile} pile
 */
function describeSource(before, after, pile) {
  const [name, cards] = [capitalised(pileName(pile)), after.piles[pile]];
  if (cards.length === 0) return _("%(pile)s is empty.", { pile: name });
  const values = { pile: name, card: cardName(topOf(after, pile)) };
  return before.piles[pile][cards.length - 1] === FACE_DOWN
    ? _("%(pile)s turns up %(card)s.", values)
    : _("%(pile)s shows %(card)s.", values);
}

/**
 * @param {Rules} rules
 * @param {State} state
 */
export function describeStatus(rules, state) {
  const { score, moves, stock, piles } = state;
  const free = rules.cells.filter((cell) => piles[cell].length === 0);
  const faceDown = Object.values(piles)
    .flat()
    .filter((card) => card === FACE_DOWN);
  const facts = [
    describeScore(score),
    ngettext("%(count)s move", "%(count)s moves", moves),
    rules.cells.length && ngettext("%(count)s free cell", "%(count)s free cells", free.length),
    rules.hasStock &&
      ngettext("%(count)s card in the stock", "%(count)s cards in the stock", stock),
    rules.variant.draw.redeals && redealsLeft(rules.redealsLeft(state)),
    faceDown.length &&
      ngettext("%(count)s face-down card", "%(count)s face-down cards", faceDown.length),
  ];
  return `${facts.filter(Boolean).join(", ")}.`;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} ref
 * @param {number} first The index of the lowest card that is held.
 * @param {Pile[]} targets
 */
export function describeSelection(rules, position, { pile, card }, first, targets) {
  const [held, choices] = [position.piles[pile].slice(first), rules.choices(targets)];
  const movesSingly = rules.variant.lifts === "card";
  const values = { card: movesSingly ? cardName(card) : groupName(held), size: held.length };
  const holding =
    movesSingly && held.length > 1
      ? _("Holding %(card)s, in a run of %(size)s.", values)
      : _("Holding %(card)s.", values);
  return `${holding} ${describeChoices(rules, position, choices)}`;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile[]} choices
 */
function describeChoices(rules, position, choices) {
  if (rules.variant.removes_pairs) {
    if (choices.length === 0) return _("It pairs with no free card.");
    const partners = choices.map((to) => `${cardName(topOf(position, to))}, ${pileName(to)}`);
    return _("It pairs with %(cards)s.", { cards: partners.join("; ") });
  }
  if (choices.length === 0) return _("It can go nowhere.");
  // Translators: Each pile in the list has its own "to".
  return _("It can go to %(to_piles)s.", { to_piles: choices.map(toPile).join(", ") });
}

/**
 * @param {Rules} rules
 * @param {Move[]} moves
 */
function describeStep(rules, moves) {
  if (moves.length > 1) return ngettext("%(count)s move", "%(count)s moves", moves.length);
  if (moves[0] === DRAW)
    return rules.hasWaste ? pgettext("move", "a draw") : pgettext("move", "a deal");
  const { source, target, isPair } = splitMove(moves[0]);
  const from = { from_pile: fromPile(source) };
  return isPair
    ? _("the pair from %(from_pile)s and %(from_other)s", { ...from, from_other: fromPile(target) })
    : _("the move from %(from_pile)s to %(to_pile)s", { ...from, to_pile: toPile(target) });
}
