/** Predicts the table after a command, so that a move shows before the server answers. */

import { FACE_DOWN } from "./cards.js";
import { apply, plainEffects, revert } from "./effects.js";

/** @import {Command, Move, Position, State, Status} from "../common/types.js" */
/** @import {Effect} from "./effects.js" */
/** @import {Rules} from "./rules.js" */

export const MAX_STEP_MOVES = 200; // As in games/engine/game.py.

/**
 * @typedef {object} Forecast
 * @property {number} version
 * @property {Status} status
 * @property {number} moves
 * @property {Position} position
 * @property {Move[][]} done The steps that undo takes back, as far as they are known; next last.
 * @property {Move[][]} undone The same for redo.
 * @property {Effect[][]} [effects] Of the last steps in `done`, unless the game is plain.
 * @property {boolean} [isBehind] `position` lacks an undo that only the server can work out.
 */

/**
 * A state names only the next undo and redo. `expected` supplies the steps beyond them, and the
 * cards that have been seen and hidden again.
 * @param {State} state
 * @param {Forecast} [expected] What was forecast for this same version.
 * @returns {Forecast}
 */
export function fromState(state, expected) {
  const steps = (/** @type {Move[]} */ next, /** @type {Move[][]} */ known = []) => {
    if (next.length === 0) return [];
    return String(known.at(-1)) === String(next) ? known : [next];
  };
  const { version, status, moves, stock, piles, redeals } = state;
  const done = steps(state.undo, expected?.done);
  // A deal of unknown cards may have finished a run.
  const right =
    expected && !expected.isBehind && agrees(expected.position, state) ? expected : undefined;
  const known = right?.position.known;
  return {
    version,
    status,
    moves,
    position: { stock, piles, ...(redeals !== undefined && { redeals }), ...(known && { known }) },
    done,
    undone: steps(state.redo, expected?.undone),
    effects: right?.done === done ? right.effects : [],
  };
}

/**
 * @param {Position} forecast
 * @param {Position} actual
 */
const agrees = (forecast, actual) =>
  Object.entries(forecast.piles).every(
    ([pile, cards]) =>
      cards.length === actual.piles[pile].length &&
      cards.every((card, n) => card === FACE_DOWN || card === actual.piles[pile][n]),
  );

/**
 * The effects of the step that undo takes back, if they are known.
 * @param {Rules} rules
 * @param {Forecast} forecast
 */
export const lastEffects = (rules, { done, effects }) =>
  rules.isPlain ? done.at(-1)?.flatMap((move) => plainEffects(rules, move)) : effects?.at(-1);

/**
 * @param {Rules} rules
 * @param {Forecast} before
 * @param {Pick<Command, "do" | "auto">} command
 * @returns {Forecast}
 */
export function afterCommand(rules, before, command) {
  const next = { ...before, version: before.version + 1 };
  const { done, undone, effects = [] } = before;
  if (["hint", "pause", "resume"].includes(command.do)) return next;
  if (command.do === "resign") return { ...next, status: "resigned" };
  if (command.do === "undo") {
    const made = before.isBehind ? undefined : lastEffects(rules, before);
    return {
      ...next,
      ...(made ? { position: revert(before.position, made) } : { isBehind: true }),
      status: "playing",
      moves: before.moves - (done.at(-1)?.length ?? 0),
      done: done.slice(0, -1),
      undone: [...undone, ...done.slice(-1)],
      effects: effects.slice(0, -1),
    };
  }
  if (command.do === "redo") {
    const step = undone.at(-1) ?? [];
    const redid = step.reduce((now, move, n) => make(rules, now, move, n > 0), next);
    return { ...redid, undone: undone.slice(0, -1) };
  }
  const joins = Boolean(command.auto) && (done.at(-1)?.length ?? Infinity) < MAX_STEP_MOVES;
  return { ...make(rules, next, command.do, joins), undone: [] };
}

/**
 * @param {Rules} rules
 * @param {Forecast} before
 * @param {Move} move
 * @param {boolean} joins It belongs to the last step.
 * @returns {Forecast}
 */
function make(rules, before, move, joins) {
  /** @type {<T>(steps: T[][], more: T[]) => T[][]} */
  const add = (steps, more) =>
    joins
      ? [...steps.slice(0, -1), ...steps.slice(-1).map((last) => [...last, ...more])]
      : [...steps, more];
  const next = { ...before, moves: before.moves + 1, done: add(before.done, [move]) };
  if (before.isBehind) return next;
  const { position, effects } = apply(rules, before.position, move);
  return { ...next, position, effects: rules.isPlain ? [] : add(before.effects ?? [], effects) };
}
