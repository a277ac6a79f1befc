/** A quick proof that a game like Klondike is lost. See games/engine/dead_end/easier.py. */

import { FACE_DOWN, topOf } from "../../engine/cards.js";
import { followersOf, nextPass, wantedBy } from "./piles.js";

/** @import {Position} from "../../common/types.js" */
/** @import {Rules} from "../../engine/rules.js" */

/**
 * Whether there is no way on even if every card that was ever uncovered stays free.
 * @param {Rules} rules
 * @param {Position} position
 */
export function isStuck(rules, position) {
  const loose = nextPass(position);
  const tops = new Set(rules.columns.map((pile) => topOf(position, pile)));
  const returned = new Set(); // From the foundations, so scoring them again is no way on.
  for (let known = -1; tops.size + returned.size > known;) {
    if (tops.has(FACE_DOWN)) return false;
    known = tops.size + returned.size;
    const wanted = new Set([...tops, ...returned].flatMap((top) => followersOf(rules, top)));
    for (const card of loose) if (wanted.has(card)) tops.add(card);
    for (const cards of rules.columns.map((pile) => position.piles[pile]))
      cards.forEach((card, n) => wanted.has(card) && tops.add(cards[n - 1] ?? ""));
    for (const pile of rules.variant.foundations_give ? rules.foundations : []) {
      const cards = position.piles[pile];
      const stays = cards.findLastIndex((card) => !wanted.has(card));
      for (const card of cards.slice(stays + 1)) returned.add(card);
    }
  }
  const scoring = rules.foundations.flatMap((pile) => wantedBy(rules, position, pile));
  return !scoring.some((card) => tops.has(card) || loose.includes(card));
}
