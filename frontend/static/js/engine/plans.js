/** Plans single moves for a tap, for moving a run, and for finishing a game. */

import { plural } from "../common/format.js";
import { WASTE, isColumn, isFoundation, topOf } from "./cards.js";
import { transfer } from "./forecast.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */

/**
 * Where a tap sends a card: a foundation, else the longest run, else an empty column.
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
    if (isFoundation(pile)) return 1000;
    if (length === 0) return index === 0 && rules.areAlike(source, pile) ? 0 : 1;
    const start = rules.runStart(position, pile);
    // A column that is one run from its base buries nothing.
    return (start === 0 ? 100 : 2) + length - start;
  };
  const ranked = targets.filter(priority).sort((one, other) => priority(other) - priority(one));
  const hasRoom = (/** @type {Pile} */ pile) =>
    "moves" in planRun(rules, position, source, index, pile);
  return ranked.find(hasRoom) ?? ranked[0];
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
  const hasRoom = (/** @type {number} */ index) =>
    !isColumn(target) || "moves" in planRun(rules, position, source, index, target);
  return fitting.find(hasRoom) ?? fitting.at(-1);
}

/**
 * The single moves that take a run to another column by way of the empty ones.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 * @param {number} index Where the run starts. The target must be one of its `targets`.
 * @param {Pile} target
 * @returns {{moves: Move[]} | {refusal: string}}
 */
export function planRun(rules, position, source, index, target) {
  const run = position.piles[source].slice(index);
  const size = run.length;
  const reversed = [...run].reverse();
  if (rules.acceptsAll(position, target, reversed))
    return { moves: repeatMove(size, source, target) };

  const empty = rules.columns.filter((pile) => pile !== target && !position.piles[pile].length);
  // A run of any length can pass through one column of the other direction: it reverses twice.
  const via = empty.find((pile) => rules.acceptsAll(position, pile, reversed));
  if (via) {
    const rest = size - 1;
    return {
      moves: [
        ...repeatMove(rest, source, via),
        `${source}-${target}`,
        ...repeatMove(rest, via, target),
      ],
    };
  }
  const spares = size > 2 ? empty.filter((pile) => rules.acceptsAll(position, pile, run)) : empty;
  const most = 2 ** spares.length;
  if (size <= most) return { moves: moveViaSpares(size, source, target, spares) };
  const other = position.piles[target].length ? "" : "other ";
  const couldReverse =
    size > 2 && rules.columns.some((pile) => rules.follows(pile, run[1], run[0]));
  const needed = couldReverse
    ? "an empty column of the other direction"
    : plural(Math.ceil(Math.log2(size)), `${other}empty column`);
  return {
    refusal:
      `Only ${plural(most, "card")} can move. Cards go one at a time, ` +
      `so a run of ${size} needs ${needed} to pass through`,
  };
}

/**
 * @param {number} count
 * @param {Pile} source
 * @param {Pile} target
 * @returns {Move[]}
 */
const repeatMove = (count, source, target) => Array(count).fill(`${source}-${target}`);

/**
 * Parks as few cards as it can on one spare column, moves the rest, and fetches them back.
 * @param {number} size
 * @param {Pile} source
 * @param {Pile} target
 * @param {Pile[]} spares
 * @returns {Move[]}
 */
function moveViaSpares(size, source, target, [spare, ...others]) {
  if (size === 1) return [`${source}-${target}`];
  const parked = cheapestSplit(size, others.length).parked;
  return [
    ...moveViaSpares(parked, source, spare, others),
    ...moveViaSpares(size - parked, source, target, others),
    ...moveViaSpares(parked, spare, target, others),
  ];
}

/**
 * @param {number} size At least 2.
 * @param {number} others Spare columns besides the one parked on.
 * @returns {{parked: number, moves: number}}
 */
function cheapestSplit(size, others) {
  if (size <= others + 2) return { parked: 1, moves: 2 * size - 1 };
  const cost = (/** @type {number} */ part) => {
    if (part > 2 ** others) return Infinity;
    return part === 1 ? 1 : cheapestSplit(part, others - 1).moves;
  };
  let best = { parked: 1, moves: Infinity };
  for (let parked = 1; parked <= size / 2; parked++) {
    const moves = 2 * cost(parked) + cost(size - parked);
    if (moves < best.moves) best = { parked, moves };
  }
  return best;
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
  const orders = [
    [WASTE, ...rules.columns],
    [...rules.columns, WASTE],
  ];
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
  for (const source of sources) {
    const card = topOf(position, source);
    const target = targets.find((pile) => rules.accepts(position, pile, card));
    if (target) {
      const after = transfer(position, source, target);
      return [`${source}-${target}`, ...playToFoundations(rules, after, sources, targets)];
    }
  }
  return [];
}
