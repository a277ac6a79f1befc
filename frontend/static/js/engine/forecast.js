/** Predicts the table after a command, so that a move shows before the server answers. */

import { DRAW, FACE_DOWN, WASTE, topOf } from "./cards.js";

/** @import {Card, Command, Move, Pile, Position, State, Status} from "../common/types.js" */

/**
 * @typedef {object} Forecast
 * @property {number} version
 * @property {Status} status
 * @property {number} moves
 * @property {Position} position
 * @property {Move[][]} done The steps that undo takes back, as far as they are known; next last.
 * @property {Move[][]} undone The same for redo.
 * @property {Card[]} returned Cards that undo has put back on the stock; next last.
 */

/**
 * @param {Position} position
 * @param {Pile} source
 * @param {Pile} target
 * @returns {Position}
 */
export function transfer({ stock, piles }, source, target) {
  const moved = {
    [source]: piles[source].slice(0, -1),
    [target]: [...piles[target], ...piles[source].slice(-1)],
  };
  return { stock, piles: { ...piles, ...moved } };
}

/**
 * A state names only the next undo and redo. `expected` supplies the steps beyond them.
 * @param {State} state
 * @param {Forecast} [expected] What was forecast for this same version.
 * @returns {Forecast}
 */
export function fromState(state, expected) {
  const steps = (/** @type {Move[]} */ next, /** @type {Move[][]} */ known = []) => {
    if (next.length === 0) return [];
    return String(known.at(-1)) === String(next) ? known : [next];
  };
  return {
    version: state.version,
    status: state.status,
    moves: state.moves,
    position: { stock: state.stock, piles: state.piles },
    done: steps(state.undo, expected?.done),
    undone: steps(state.redo, expected?.undone),
    returned: expected?.returned ?? [],
  };
}

/**
 * @param {Forecast} before
 * @param {Command} command
 * @returns {Forecast}
 */
export function afterCommand(before, command) {
  const next = { ...before, version: before.version + 1 };
  const { done, undone } = before;
  if (["hint", "pause", "resume"].includes(command.do)) return next;
  if (command.do === "resign") return { ...next, status: "resigned" };
  if (command.do === "undo") {
    const undid = (done.at(-1) ?? []).reduceRight(takeBack, next);
    const history = { done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] };
    return { ...undid, ...history, status: "playing" };
  }
  if (command.do === "redo") {
    const redid = (undone.at(-1) ?? []).reduce(make, next);
    return { ...redid, done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) };
  }
  const joined = command.auto ? done.at(-1) : undefined;
  const steps = joined ? [...done.slice(0, -1), [...joined, command.do]] : [...done, [command.do]];
  return { ...make(next, command.do), done: steps, undone: [] };
}

/**
 * @param {Forecast} before
 * @param {Move} move
 * @returns {Forecast}
 */
function make(before, move) {
  const { position, returned } = before;
  const moves = before.moves + 1;
  if (move !== DRAW) {
    const [source, target] = move.split("-");
    return { ...before, moves, position: transfer(position, source, target) };
  }
  const piles = { ...position.piles, w: [...position.piles.w, returned.at(-1) ?? FACE_DOWN] };
  const drawn = { stock: position.stock - 1, piles };
  return { ...before, moves, position: drawn, returned: returned.slice(0, -1) };
}

/**
 * @param {Forecast} before
 * @param {Move} move
 * @returns {Forecast}
 */
function takeBack(before, move) {
  const { position, returned } = before;
  const moves = before.moves - 1;
  if (move !== DRAW) {
    const [source, target] = move.split("-");
    return { ...before, moves, position: transfer(position, target, source) };
  }
  const piles = { ...position.piles, w: position.piles.w.slice(0, -1) };
  const undrawn = { stock: position.stock + 1, piles };
  return { ...before, moves, position: undrawn, returned: [...returned, topOf(position, WASTE)] };
}
