/** Says why the table will not make a move. */

import { capitalised } from "../common/format.js";
import { _ } from "../common/language.js";
import { theCard } from "../words/cards.js";
import { FACE_DOWN, PAIR_TOTAL, WASTE, isCell, isColumn } from "./cards.js";
import { isFoundation, topOf, valueOf } from "./cards.js";

/** @import {Card, Pile, Position} from "../common/types.js" */
/** @import {CardRef} from "./input_queue.js" */
/** @import {Rules} from "./rules.js" */

/** @param {Card} card */
const isStillCovered = (card) =>
  capitalised(_("%(the_card)s is still covered", { the_card: theCard(card) }));

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} ref
 * @param {Pile[] | undefined} wanted The piles that the player aimed at, if any.
 */
export function whyNoTarget(rules, position, { pile, index, card }, wanted) {
  const isRun = index < position.piles[pile].length - 1;
  if (rules.variant.removes_pairs) return whyNoPair(rules, position, card, wanted?.[0]);
  if (!wanted && !rules.isClosed(WASTE)) return rules.refusal(position, WASTE);
  const named = { the_card: theCard(card) };
  if (!wanted) return capitalised(_("%(the_card)s has nowhere to go", named));
  const [target] = wanted;
  if (rules.isClosed(target)) return rules.refusal(position, target);
  if (isRun && isFoundation(target)) return _("Cards go to a foundation one at a time");
  if (isFoundation(pile) && isFoundation(target))
    return _("A card leaves its foundation only for a column");
  if (isCell(target)) {
    if (isCell(pile)) return _("A card leaves its cell only for a column or a foundation");
    return isRun ? _("A cell holds only one card") : _("Every cell is full");
  }
  if (wanted.length === rules.foundations.length && wanted.every(isFoundation)) {
    return _("No foundation takes %(the_card)s yet", named);
  }
  const refusal = rules.refusal(position, target);
  const [from, to] = [pile, target].map((each) => rules.buildOf(each)?.direction);
  return isRun && from !== to
    ? [refusal, _("A run goes there top card first")].join(". ")
    : refusal;
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {string} card
 * @param {Pile | undefined} target
 */
function whyNoPair(rules, position, card, target) {
  const values = { the_card: theCard(card), goal: PAIR_TOTAL };
  if (!target) return _("No free card makes %(goal)s with %(the_card)s", values);
  const other = topOf(position, target);
  if (!other || isFoundation(target)) return rules.refusal(position, rules.foundations[0]);
  if (rules.isCovered(position, target)) return isStillCovered(other);
  const pair = { ...values, the_other: theCard(other), total: valueOf(card) + valueOf(other) };
  return capitalised(_("%(the_card)s and %(the_other)s add up to %(total)s, not %(goal)s", pair));
}

/**
 * Why a card cannot be picked up.
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} ref
 * @param {boolean} movesRuns
 */
export function whyStuck(rules, position, { pile, card }, movesRuns) {
  const { lifts } = rules.variant;
  if (card === FACE_DOWN) return _("A face-down card cannot move");
  if (rules.isCovered(position, pile)) return isStillCovered(card);
  if (!rules.gives(pile))
    return pile === WASTE
      ? _("A card on the waste stays there")
      : _("A card on a foundation stays there");
  if (!isColumn(pile) || (lifts === "card" && !(movesRuns && rules.cells.length)))
    return _("Cards move one at a time, from the top of a pile");
  if (lifts === "suit") return _("Cards move together only if they run down by suit");
  // Translators: The rule is a phrase such as "down in alternating colours".
  return _("Cards move together only if they run %(rule)s", { rule: rules.buildOf(pile).summary });
}

/**
 * @param {Rules} rules
 * @param {Position} position
 */
export function whyNotOffline(rules, position) {
  if (rules.isTurning(position, WASTE) && rules.isClosed(WASTE) && !rules.hasPlaces)
    return _(
      "The drawn card stays face down until the connection is back. " +
        "The columns can still be played",
    );
  const isTurning = rules.sources.some((pile) => rules.isTurning(position, pile));
  return isTurning
    ? _("New cards stay face down until the connection is back")
    : _("That has to wait until the connection is back");
}

/**
 * @param {Rules} rules
 * @param {"race" | "tournament"} contest
 */
export function whyNoUndo({ isPlain }, contest) {
  if (contest === "race") {
    return isPlain
      ? _("A draw cannot be undone in a race")
      : _("A move that shows a new card cannot be undone in a race");
  }
  return isPlain
    ? _("A draw cannot be undone in a tournament")
    : _("A move that shows a new card cannot be undone in a tournament");
}
