/** Plans the moves for a tap or a drop. */

import { isCell, isColumn, isFoundation, splitMove, topOf } from "./cards.js";
import { whyNoTarget } from "./refusals.js";
import { planRun } from "./runs.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {CardRef} from "./input_queue.js" */
/** @import {Rules} from "./rules.js" */
/** @import {Plan} from "./runs.js" */

/**
 * The moves that take a card, and those on it, where the player wants them.
 * @param {Rules} rules
 * @param {Position} position
 * @param {CardRef} ref
 * @param {Pile[] | undefined} wanted Likeliest first. Without them, the best move is made.
 * @param {Move | undefined} hinted
 * @returns {Plan}
 */
export function planMove(rules, position, ref, wanted, hinted) {
  const { pile, index } = ref;
  const hint = splitMove(hinted ?? "");
  const isHinted = hint.source === pile && index === position.piles[pile].length - hint.cards;
  const preferred = isHinted ? hint.target : undefined;
  const target = wanted
    ? firstLegal(rules, rules.targets(position, pile, index), wanted, preferred)
    : (preferred ?? bestTarget(rules, position, pile, index));
  if (!target) return { refusal: whyNoTarget(rules, position, ref, wanted) };
  return planRun(rules, position, pile, index, target);
}

/**
 * Whether a run can get to one of its `targets`.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 * @param {number} index
 * @param {Pile} target
 */
export const hasRoom = (rules, position, source, index, target) =>
  "moves" in planRun(rules, position, source, index, target);

/**
 * Where a tap sends a card: a foundation, else the longest run, else an empty column, else a cell.
 * Where only a run in one suit moves, the card's own suit comes first.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 * @param {number} index
 * @returns {Pile | undefined}
 */
export function bestTarget(rules, position, source, index) {
  const targets = rules.targets(position, source, index);
  const bySuit = rules.variant.lifts === "suit";
  const priority = (/** @type {Pile} */ pile) => {
    const { length } = position.piles[pile];
    if (isFoundation(pile)) return isWantedByCell(rules, position, source) ? 1.5 : 1000;
    if (!isColumn(pile)) return 0.5;
    if (length === 0) return index === 0 && rules.areAlike(source, pile) ? 0 : 1;
    const start = rules.liftStart(position, pile, bySuit ? "suit" : "run");
    const keepsSuit = bySuit && topOf(position, pile)[1] === position.piles[source][index][1];
    if (keepsSuit) return 200 + length - start;
    // A run of another suit is tied down by the card, so the shortest is best.
    if (bySuit) return 50 - length + start;
    // A column that is one run from its base buries nothing.
    return (start === 0 ? 100 : 2) + length - start;
  };
  const ranked = targets.filter(priority).sort((one, other) => priority(other) - priority(one));
  return ranked.find((pile) => hasRoom(rules, position, source, index, pile)) ?? ranked[0];
}

/**
 * Whether this cell's card is the only way out for another cell's. Built on a column, it frees both.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 */
function isWantedByCell(rules, position, source) {
  const isStuck = (/** @type {Pile} */ cell) =>
    rules.targets(position, cell).every((pile) => isColumn(pile) && !topOf(position, pile));
  const fits = (/** @type {Pile} */ cell) =>
    rules.buildsOn(topOf(position, cell), topOf(position, source));
  return isCell(source) && rules.cells.some((cell) => fits(cell) && isStuck(cell));
}

/**
 * Where a card that is aimed at some piles lands.
 * @param {Rules} rules
 * @param {Pile[]} legal
 * @param {Pile[]} wanted Likeliest first.
 * @param {Pile} [preferred] Wins over equally likely piles.
 * @returns {Pile | undefined}
 */
export function firstLegal(rules, legal, wanted, preferred) {
  const aimed = wanted.find(isFoundation);
  const likeliestFirst = [
    wanted.filter((pile) => legal.includes(pile)),
    // A card aimed at the foundations need not hit the right one. One of the same rule comes first.
    legal.filter((pile) => aimed && rules.areAlike(pile, aimed)),
    legal.filter((pile) => aimed && isFoundation(pile)),
    // Nor need one that is aimed at the cells hit a free one.
    legal.filter((pile) => isCell(pile) && wanted.slice(0, 1).some(isCell)),
  ];
  const piles = likeliestFirst.find((each) => each.length) ?? [];
  return piles.find((pile) => pile === preferred) ?? piles[0];
}

/**
 * Where the longest part of a run that can go on a pile starts, if any part can.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 * @param {number} start Where the run starts.
 * @param {Pile} target
 * @returns {number | undefined}
 */
export function longestPart(rules, position, source, start, target) {
  const fitting = [...position.piles[source].keys()].filter(
    (index) => index >= start && rules.targets(position, source, index).includes(target),
  );
  return fitting.find((index) => hasRoom(rules, position, source, index, target)) ?? fitting.at(-1);
}
