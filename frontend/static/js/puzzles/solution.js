/** Plays a puzzle's solution on the table. Undo and Redo step through it too. */

import { HintArrow } from "../hints/arrow.js";
import { fetchSolution } from "./api.js";

/** @import {Position} from "../common/types.js" */
/** @import {Solution} from "./api.js" */
/** @import {PuzzleTable} from "./table.js" */

const FIRST_MOVE_MS = 2500; // Time to read why the obvious move is not made.
const MOVE_MS = 1200;

export class SolutionPlayer {
  /** @type {Solution | undefined} Set while the table follows it. */
  shown;
  #timer = 0;
  #isStepping = false;
  #table;
  #arrow;

  /** @param {PuzzleTable} table */
  constructor(table) {
    this.#table = table;
    this.#arrow = new HintArrow(table.board);
    table.addEventListener("played", (event) => {
      if (this.#isStepping || !this.shown) return;
      const isStep = ["undo", "redo"].includes(/** @type {CustomEvent} */ (event).detail);
      if (isStep) this.pause();
      else this.close();
    });
    table.addEventListener("changed", () => {
      const { moves } = table.session.forecast;
      const isExplained = this.shown && moves < this.shown.routine_after;
      this.#arrow.show(isExplained ? this.shown?.moves[moves] : undefined);
    });
  }

  get isRunning() {
    return this.#timer !== 0;
  }

  /** @param {Position} start */
  async show(start) {
    const table = this.#table;
    const solution = await fetchSolution(table.connection.latest.puzzle);
    this.close();
    await table.halt();
    this.shown = solution;
    table.connection.restart(start, solution.moves.slice(0, solution.routine_after));
    this.run(FIRST_MOVE_MS);
  }

  run(delay = 0) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#step(), delay);
    this.#table.update();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#table.update();
  }

  close() {
    this.shown = undefined;
    this.pause();
  }

  #step() {
    const { queue, session } = this.#table;
    if (!session.isSettled) return this.run(MOVE_MS);
    if (!queue.canRedo) return this.pause();
    this.#isStepping = true;
    queue.redo();
    this.#isStepping = false;
    return this.run(MOVE_MS);
  }
}
