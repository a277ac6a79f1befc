/** Plans the single moves that take a run from one column to another. */

import { _, ngettext } from "../common/language.js";
import { planThroughCells } from "./cell_runs.js";
import { spell } from "./legal.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */

/** @typedef {{moves: Move[]} | {refusal: string}} Plan */

/**
 * The single moves that take a run to another column by way of the empty piles, unless the
 * rules move it as one.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 * @param {number} index Where the run starts. The target must be one of its `targets`.
 * @param {Pile} target
 * @returns {Plan}
 */
export function planRun(rules, position, source, index, target) {
  const run = position.piles[source].slice(index);
  const size = run.length;
  if (size === 1 || rules.variant.lifts !== "card")
    return { moves: [spell(rules, source, target, size)] };
  const reversed = [...run].reverse();
  if (rules.acceptsAll(position, target, reversed))
    return { moves: repeatMove(size, source, target) };
  if (rules.cells.length) return planThroughCells(rules, position, source, index, target);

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
  const couldReverse =
    size > 2 && rules.columns.some((pile) => rules.follows(pile, run[1], run[0]));
  const needed = Math.ceil(Math.log2(size));
  let columns = position.piles[target].length
    ? ngettext("%(count)s empty column", "%(count)s empty columns", needed)
    : ngettext("%(count)s other empty column", "%(count)s other empty columns", needed);
  if (couldReverse) columns = _("an empty column of the other direction");
  const sentences = [
    ngettext("Only %(count)s card can move.", "Only %(count)s cards can move.", most),
    // Translators: As in "a run of 4 needs 2 empty columns".
    _("Cards go one at a time, so a run of %(size)s needs %(columns)s to pass through", {
      size,
      columns,
    }),
  ];
  return { refusal: sentences.join(" ") };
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
