/** Moves a run through the free cells and the empty columns, in as few single moves as it can. */

import { _, ngettext } from "../common/language.js";

/** @import {Move, Pile, Position} from "../common/types.js" */
/** @import {Rules} from "./rules.js" */
/** @import {Plan} from "./runs.js" */

/**
 * @typedef {object} Trip Cards on their way from one column to another.
 * @property {number} size
 * @property {Pile} source
 * @property {Pile} target
 * @property {Pile[]} spares The other empty columns.
 * @property {boolean} startsEmpty The target is empty, so it is spare until the lowest card lands.
 * @property {boolean} endsEmpty The source is spare once the lowest card has left.
 */

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Pile} source
 * @param {number} index Where the run starts.
 * @param {Pile} target
 * @returns {Plan}
 */
export function planThroughCells(rules, position, source, index, target) {
  const isEmpty = (/** @type {Pile} */ pile) => position.piles[pile].length === 0;
  const cells = rules.cells.filter(isEmpty);
  // A column that only a King can start is of no use on the way.
  const columnsHelp = rules.takesAny(target);
  const spares = rules.columns.filter((pile) => columnsHelp && pile !== target && isEmpty(pile));
  const size = position.piles[source].length - index;
  const most = (cells.length + 1) * 2 ** spares.length;
  const [startsEmpty, endsEmpty] = [columnsHelp && isEmpty(target), columnsHelp && index === 0];
  const trip = { size, source, target, spares, startsEmpty, endsEmpty };
  if (size <= most) return { moves: movesFor(trip, cells, new Map()) };

  const length = ngettext("That run has %(count)s card.", "That run has %(count)s cards.", size);
  const limit = describeLimit(most, cells.length, columnsHelp ? describeSpares(trip) : "");
  return { refusal: `${length} ${limit}` };
}

/** @param {Trip} trip */
function describeSpares({ spares: { length }, startsEmpty }) {
  if (length === 0) return startsEmpty ? _("no other empty column") : _("no empty column");
  return startsEmpty
    ? ngettext("%(count)s other empty column", "%(count)s other empty columns", length)
    : ngettext("%(count)s empty column", "%(count)s empty columns", length);
}

/**
 * @param {number} most
 * @param {number} free
 * @param {string} columns "" in a game where they are of no use.
 */
function describeLimit(most, free, columns) {
  const cells = free
    ? ngettext("%(count)s free cell", "%(count)s free cells", free)
    : _("no free cell");
  return columns
    ? ngettext(
        // Translators: As in "With no free cell and 2 empty columns".
        "With %(cells)s and %(columns)s, only %(count)s card can move at once",
        "With %(cells)s and %(columns)s, only %(count)s cards can move at once",
        most,
        { cells, columns },
      )
    : ngettext(
        "With %(cells)s, only %(count)s card can move at once",
        "With %(cells)s, only %(count)s cards can move at once",
        most,
        { cells },
      );
}

/**
 * @param {Trip} trip
 * @param {Pile[]} cells
 * @param {Map<string, Split>} known
 * @returns {Move[]}
 */
function movesFor(trip, cells, known) {
  const { size, source, target, spares } = trip;
  const { parked } = bestSplit(trip, cells.length, known);
  if (parked) return legsOf(trip, parked).flatMap((leg) => movesFor(leg, cells, known));
  const stops = [...cells, ...spares].slice(0, size - 1);
  return [
    ...stops.map((stop) => `${source}-${stop}`),
    `${source}-${target}`,
    ...stops.reverse().map((stop) => `${stop}-${target}`),
  ];
}

/**
 * Parks the top cards on a spare column, moves the rest, and fetches the parked ones.
 * @param {Trip} trip
 * @param {number} parked
 * @returns {Trip[]}
 */
function legsOf(trip, parked) {
  const { size, source, target, startsEmpty, endsEmpty } = trip;
  const [spare, ...others] = trip.spares;
  const out = { source, target: spare, spares: startsEmpty ? [...others, target] : others };
  const back = { source: spare, target, spares: endsEmpty ? [...others, source] : others };
  return [
    { ...out, size: parked, startsEmpty: true, endsEmpty: false },
    { ...trip, size: size - parked, spares: others },
    { ...back, size: parked, startsEmpty: false, endsEmpty: true },
  ];
}

/** @typedef {{parked: number, moves: number}} Split None is parked if each card has a stop. */

/**
 * @param {Trip} trip
 * @param {number} cells
 * @param {Map<string, Split>} known
 * @returns {Split}
 */
function bestSplit(trip, cells, known) {
  const { size, spares, startsEmpty, endsEmpty } = trip;
  if (size <= cells + spares.length + 1) return { parked: 0, moves: 2 * size - 1 };
  const key = [size, spares.length, startsEmpty, endsEmpty].join();
  let best = known.get(key);
  if (best) return best;
  best = { parked: 0, moves: Infinity };
  for (let parked = 1; spares.length && parked < size; parked++) {
    const legs = legsOf(trip, parked);
    const moves = legs.reduce((sum, leg) => sum + bestSplit(leg, cells, known).moves, 0);
    if (moves < best.moves) best = { parked, moves };
  }
  known.set(key, best);
  return best;
}
