/** Plans single moves for a tap or a drop, and for finishing a game. */

import { RANKS, WASTE, isCell, isColumn, isFoundation, topOf } from "./cards.js";
import { transfer } from "./forecast.js";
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
  const [hintedPile, hintedTarget] = hinted?.split("-") ?? [];
  const isHinted = hintedPile === pile && index === position.piles[pile].length - 1;
  const preferred = isHinted ? hintedTarget : undefined;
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
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 * @param {number} index
 * @returns {Pile | undefined}
 */
export function bestTarget(rules, position, source, index) {
  const targets = rules.targets(position, source, index);
  const priority = (/** @type {Pile} */ pile) => {
    const { length } = position.piles[pile];
    if (isFoundation(pile)) return isWantedByCell(rules, position, source) ? 1.5 : 1000;
    if (isCell(pile)) return 0.5;
    if (length === 0) return index === 0 && rules.areAlike(source, pile) ? 0 : 1;
    const start = rules.runStart(position, pile);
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

/**
 * The moves that win by sending cards straight up, if the stock is empty and that is enough.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Move[] | undefined}
 */
export function planFinish(rules, position) {
  if (position.stock > 0) return undefined;
  // Where two cards compete for one foundation, or two kinds of foundation for one card, the
  // order can matter.
  const preferences = [rules.foundations];
  if (rules.isTwoWay) preferences.push([...rules.foundations].reverse());
  const orders = rules.hasStock ? [rules.sources, [...rules.columns, WASTE]] : [rules.sources];
  const left = rules.cardCount - rules.score(position);
  return orders
    .flatMap((sources) =>
      preferences.map((targets) => playToFoundations(rules, position, sources, targets)),
    )
    .find((moves) => left > 0 && moves.length === left);
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile[]} sources
 * @param {Pile[]} targets
 * @returns {Move[]}
 */
function playToFoundations(rules, position, sources, targets) {
  // With one deck the order is free, and the lowest card first looks best.
  const rankOn = (/** @type {Pile} */ pile) => RANKS.indexOf(topOf(position, pile)[0]);
  const inOrder = rules.cells.length ? [...sources].sort((a, b) => rankOn(a) - rankOn(b)) : sources;
  for (const source of inOrder) {
    const card = topOf(position, source);
    const target = targets.find((pile) => rules.accepts(position, pile, card));
    if (target) {
      const after = transfer(position, source, target);
      return [`${source}-${target}`, ...playToFoundations(rules, after, sources, targets)];
    }
  }
  return [];
}
