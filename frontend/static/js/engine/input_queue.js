/**
 * Runs the player's inputs in order. An input that needs an answer from the server waits for it,
 * unless the server is not answering: then it is refused, and is not made long after it was meant.
 * Also times the automatic moves: auto-play, run moves and the finish.
 */

import { DRAW, FACE_DOWN, WASTE, isFoundation, splitMove, topOf } from "./cards.js";
import { contestOf } from "./contest.js";
import { planFinish } from "./finish.js";
import { lastEffects } from "./forecast.js";
import { whyNoDraw } from "./legal.js";
import { planMove } from "./plans.js";
import { Reach } from "./reach.js";
import { whyNoUndo, whyNotOffline, whyStuck } from "./refusals.js";

/** @import {Card, Move, Pile, Position} from "../common/types.js" */
/** @import {Rules, RunSettings} from "./rules.js" */
/** @import {Session} from "./session.js" */

const PACE_MS = { auto: 170, run: 150, finish: 55 };

/** @typedef {{pile: Pile, index: number, card: Card}} CardRef A card, with those on top of it. */
/** @typedef {{moves: Move[], before: Position}} Run One that was sent all at once. */
/** @typedef {{isReady: () => boolean, run?: () => void}} Request Without `run`, it only waits. */

/**
 * @typedef {object} InputQueueEvents
 * @property {(action: string, run?: Run) => void} played
 * @property {(message: string, ref?: CardRef) => void} refused
 * @property {(message: string) => void} stockIsEmpty
 * @property {() => Promise<boolean>} mayUndoReveal Asked while the run is clean.
 */

export class InputQueue {
  /** @type {Request[]} */
  #requests = [];
  /** @type {Move[]} The remaining moves of a run move or a finish. */
  #series = [];
  #pace = PACE_MS.auto;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isProcessing = false;
  #isPaused = false;
  /** Auto-play follows a move made here, but never an undo, another tab's move or a deal. */
  #autoPlaysAt = -1;
  /** @type {Set<Card>} The player took these off a foundation, so auto-play leaves them alone. */
  #broughtBack = new Set();
  #agreedToUndoReveals = false;
  #rules;
  #session;
  #options;
  #events;

  /** @type {Move | undefined} The hint on the table. A tap on its card plays it. */
  hinted;

  /**
   * @param {Rules} rules
   * @param {Session} session
   * @param {RunSettings & {autoPlay: boolean}} options Read again at each use.
   * @param {InputQueueEvents} events
   */
  constructor(rules, session, options, events) {
    this.#rules = rules;
    this.#session = session;
    this.#options = options;
    this.#events = events;
  }

  get isPlaying() {
    return this.#session.forecast.status === "playing";
  }

  get canUndo() {
    const { status, moves, done } = this.#session.forecast;
    if (contestOf(this.#session.state)) {
      if (status === "lost" || this.undoReveals) return false;
      if (this.#session.isSettled && done.length === 0) return false;
    }
    return moves > 0 && (status === "playing" || status === "lost");
  }

  /** Whether the step that undo takes back showed a new card. Undefined if this tab cannot tell. */
  get undoReveals() {
    return lastEffects(this.#rules, this.#session.forecast)?.some(({ reveals }) => reveals);
  }

  get canRedo() {
    return this.isPlaying && this.#session.forecast.undone.length > 0;
  }

  get canFinish() {
    const isFree = this.isPlaying && this.#series.length === 0;
    return isFree && planFinish(this.#rules, this.#session.position) !== undefined;
  }

  /** Every requested or automatic move has been made, and the server has answered. */
  get isIdle() {
    const isBusy = this.#requests.length || this.#series.length || this.#nextAutomaticMove();
    return this.#session.isSettled && !isBusy;
  }

  /** @param {Pile[]} piles */
  #knows(piles) {
    return !piles.some((pile) => this.#rules.isTurning(this.#session.position, pile));
  }

  /** @param {() => boolean} isReady Later requests wait until it holds. */
  waitUntil(isReady) {
    this.#enqueue({ isReady });
  }

  playHint() {
    this.#enqueueIfPlaying(() => this.hinted && this.#play(this.hinted));
  }

  /** @param {() => void} run Called after all earlier requests have run. */
  runInOrder(run) {
    this.#enqueue({ isReady: () => true, run });
  }

  draw() {
    if (!this.#rules.hasStock) return;
    const { hasWaste, columns, sources } = this.#rules;
    const drawnTo = hasWaste ? sources.filter((pile) => !columns.includes(pile)) : columns;
    this.#enqueueIfPlaying(
      () => {
        const { position } = this.#session;
        const refusal = whyNoDraw(this.#rules, position);
        if (!refusal) this.#play(DRAW);
        else this.#events[position.stock ? "refused" : "stockIsEmpty"](refusal);
      },
      // Quick draws do not wait for each other, but a long wait must not bury unseen cards.
      () => (hasWaste && !this.#session.isLate) || this.#knows(drawnTo),
    );
  }

  /**
   * @param {CardRef} ref
   * @param {Pile[]} [wanted] Piles to try, likeliest first. Without them, the best move is made.
   */
  move(ref, wanted) {
    const rules = this.#rules;
    // The best move may be onto a card that is turning up, but that is not worth a long wait.
    const targets = () =>
      wanted ??
      [WASTE, ...(this.#session.isLate ? [] : rules.columns)].filter((to) => !rules.isClosed(to));
    this.#enqueueIfPlaying(
      () => this.#move(ref, wanted),
      () => this.#knows([ref.pile, ...targets()]),
    );
  }

  undo() {
    this.#series = [];
    this.#enqueue({
      isReady: () => this.#session.isSettled || this.undoReveals !== undefined,
      run: () => void this.#undo(),
    });
  }

  redo() {
    this.#enqueueIfPlaying(
      () => this.canRedo && this.#play("redo"),
      () => this.#session.isSettled || this.canRedo,
    );
  }

  resign() {
    this.#enqueueIfPlaying(() => this.#play("resign"));
  }

  finish() {
    this.#enqueueIfPlaying(
      () =>
        this.#startSeries(planFinish(this.#rules, this.#session.position) ?? [], PACE_MS.finish),
      () => this.#knows(this.#rules.sources),
    );
  }

  /** @param {boolean} isPaused Stops automatic moves while the player is pressing a card. */
  pause(isPaused) {
    this.#isPaused = isPaused;
    this.process();
  }

  /** Let auto-play act on the table as it is, when the player has just switched it on. */
  startAutoPlay() {
    this.#autoPlaysAt = this.#session.forecast.version;
    this.process();
  }

  /** Drop the waiting requests and moves, because the position they assumed has changed. */
  clear() {
    this.#requests = [];
    this.#series = [];
  }

  /** Call after every change to the session. */
  process() {
    if (this.#isProcessing) return;
    this.#isProcessing = true;
    try {
      while (this.#requests.length) {
        while (this.#series.length) this.#step();
        if (this.#session.forecast.isBehind || !this.#requests[0].isReady()) break;
        this.#requests.shift()?.run?.();
      }
      if (this.#session.isStalled && this.#requests.some(({ run }) => run)) {
        this.#requests = this.#requests.filter(({ run }) => !run);
        this.#events.refused(whyNotOffline(this.#rules, this.#session.position));
      }
    } finally {
      this.#isProcessing = false;
    }
    if (this.#timer === undefined && this.#nextAutomaticMove()) {
      const tick = () => {
        this.#timer = undefined;
        this.#step();
      };
      this.#timer = setTimeout(tick, this.#series.length ? this.#pace : PACE_MS.auto);
    }
  }

  /**
   * @param {() => void} run Skipped if the game has ended by its turn.
   * @param {() => boolean} isReady
   */
  #enqueueIfPlaying(run, isReady = () => true) {
    this.#enqueue({ isReady, run: () => this.isPlaying && run() });
  }

  /** @param {Request} request */
  #enqueue(request) {
    // A request made by a running request goes first, to keep the player's order.
    if (this.#isProcessing) this.#requests.unshift(request);
    else this.#requests.push(request);
    this.process();
  }

  /** @returns {Move | undefined} */
  #nextAutomaticMove() {
    if (this.#isPaused || !this.isPlaying) return undefined;
    const { state, isSettled } = this.#session;
    const autoPlays = this.#options.autoPlay && isSettled && state.version === this.#autoPlaysAt;
    const isFree = (/** @type {Move} */ move) =>
      !this.#broughtBack.has(topOf(state, splitMove(move).source));
    return this.#series[0] ?? (autoPlays ? state.harmless.find(isFree) : undefined);
  }

  #step() {
    const hasWaitingInput = this.#requests.length > 0;
    const move = hasWaitingInput ? this.#series[0] : this.#nextAutomaticMove();
    if (!move) return;
    this.#series.shift();
    if (this.isPlaying) this.#play(move, true);
  }

  /**
   * @param {Move[]} moves
   * @param {number} pace
   */
  #startSeries([first, ...rest], pace) {
    this.#series = rest;
    this.#pace = pace;
    if (first) this.#play(first);
  }

  /** @param {string} action */
  #play(action, auto = false) {
    const { source, target } = splitMove(action);
    const isMove = action === DRAW || target !== "";
    const card = target && topOf(this.#session.position, source);
    if (isFoundation(source)) this.#broughtBack.add(card);
    else if (isFoundation(target)) this.#broughtBack.delete(card);
    // No auto-play after a hinted move: it could leave the solver's winning line.
    const follows = this.#options.autoPlay && isMove && action !== this.hinted;
    this.#autoPlaysAt = follows ? this.#session.forecast.version + 1 : -1;
    this.#session.play(action, auto);
    this.#events.played(action);
  }

  async #undo() {
    const { state, forecast } = this.#session;
    if (!this.canUndo) {
      const contest = contestOf(state);
      const isBarred = contest && this.isPlaying && forecast.moves > 0;
      if (isBarred) this.#events.refused(whyNoUndo(this.#rules, contest.kind));
    } else if (
      state.clean &&
      !this.#agreedToUndoReveals &&
      (this.undoReveals ?? state.costs?.undo)
    ) {
      this.clear();
      this.#autoPlaysAt = -1;
      this.#agreedToUndoReveals = await this.#events.mayUndoReveal();
      if (this.#agreedToUndoReveals) this.undo();
    } else {
      this.#play("undo");
    }
  }

  /**
   * @param {CardRef} ref
   * @param {Pile[] | undefined} wanted
   */
  #move(ref, wanted) {
    const { position } = this.#session;
    const { pile, index } = ref;
    const card = position.piles[pile][index];
    const isBuried = index < position.piles[pile].length - 1;
    // The table may have changed since the player picked the card.
    if (!card || (card !== ref.card && ref.card !== FACE_DOWN)) return;
    const [rules, movesRuns] = [this.#rules, this.#rules.movesRuns(this.#options)];
    if (!new Reach(rules, position, movesRuns).mayMove(ref)) {
      return this.#events.refused(whyStuck(rules, position, { ...ref, card }, movesRuns), ref);
    }
    const plan = planMove(rules, position, { ...ref, card }, wanted, this.hinted);
    if ("refusal" in plan) this.#events.refused(plan.refusal, ref);
    else if (isBuried && rules.cells.length) this.#playRun(plan.moves, position);
    else this.#startSeries(plan.moves, PACE_MS.run);
  }

  /**
   * Sends every step at once, so that the cards fly straight to their column, as one.
   * @param {Move[]} moves
   * @param {Position} before
   */
  #playRun(moves, before) {
    this.#autoPlaysAt = this.#options.autoPlay ? this.#session.forecast.version + moves.length : -1;
    this.#session.playTogether(moves);
    this.#events.played(moves[0], { moves, before });
  }
}
