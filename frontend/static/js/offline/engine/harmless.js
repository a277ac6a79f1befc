/** The moves that auto-play may make. It is the twin of games/engine/harmless.py. */

import { WASTE, splitMove, topOf } from "../../engine/cards.js";
import { areAllAlike, followersOf, wantedBy } from "./piles.js";

/** @import {Card, Move, Position} from "../../common/types.js" */
/** @import {Rules} from "../../engine/rules.js" */

/**
 * One foundation move for each card that has one which cannot turn a win into a loss.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Move[]} legal
 */
export function harmlessMoves(rules, position, legal) {
  if (!areAllAlike(rules, rules.foundations)) return [];
  const moves = legal.filter((move) => move.includes("-f") && isHarmless(rules, position, move));
  const sources = moves.map((move) => splitMove(move).source);
  return moves.filter((_move, n) => sources.indexOf(sources[n]) === n);
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Move} move
 */
function isHarmless(rules, position, move) {
  const [{ source, target }, { variant, foundations }] = [splitMove(move), rules];
  if (variant.removes_pairs) return true;
  if (source === WASTE && variant.draw.cards > 1) return false;
  const card = topOf(position, source);
  const home = foundations.flatMap((pile) => position.piles[pile]);
  const next = foundations.flatMap((pile) => wantedBy(rules, position, pile));
  const followers = (/** @type {Card} */ under) => followersOf(rules, under);

  if (rules.cells.length) {
    /** @type {(under: Card) => boolean} */
    const isUnwanted = (under) =>
      followers(under).every(
        (each) => home.includes(each) || (next.includes(each) && isUnwanted(each)),
      );
    return isUnwanted(card);
  }
  if (variant.foundations_give) {
    if (variant.decks > 1 || variant.lifts === "any" || !areAllAlike(rules, rules.columns))
      return false;
    const isReady = (/** @type {Card} */ each) => home.includes(each) || next.includes(each);
    return followers(card).every((each) => isReady(each) && followers(each).every(isReady));
  }
  /** @type {(items: string[], wanted: string) => number} */
  const count = (items, wanted) => items.filter((each) => each === wanted).length;
  const outstanding = (/** @type {Card[]} */ cards) =>
    cards.reduce(
      (sum, each) => sum + variant.decks * count([...variant.suits], each[1]) - count(home, each),
      0,
    );
  const rivals = outstanding(wantedBy(rules, position, target));
  return outstanding(followers(card)) === 0 && count(next, card) >= rivals;
}
