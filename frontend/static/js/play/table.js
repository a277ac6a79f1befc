/** A game in play: wires the connection, the session and the input queue to the board and page. */

import { openDialog } from "../common/dialogs.js";
import { announce, find, findAll, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import { settings, watchSettings } from "../common/settings.js";
import { dismissToast, toast } from "../common/toast.js";
import { DRAW } from "../engine/cards.js";
import { contestOf } from "../engine/contest.js";
import { InputQueue } from "../engine/input_queue.js";
import { rewind } from "../engine/rewind.js";
import { Session } from "../engine/session.js";
import { agreesToUndoReveal } from "../fair_play/warnings.js";
import { HintController } from "../hints/controller.js";
import { Connection } from "../live/connection.js";
import { isLockedOutShown, reportLostMoves, showLockedOut } from "../live/interruptions.js";
import { showOnline } from "../live/offline_notice.js";
import { storeUnanswered, takeUnanswered } from "../live/unanswered.js";
import { OfflineOffer } from "../offline/offers.js";
import { warnOfClose } from "../races/closing.js";
import { describeChange, describeRun } from "./announcements.js";
import { CardInput } from "./card_input.js";
import { Clock } from "./clock.js";
import { endIntro } from "./intro.js";
import { showWaste } from "./panels.js";
import { PileButtons } from "./pile_buttons.js";
import { showResult } from "./result.js";
import { sounds } from "./sounds.js";

/** @import {Board} from "../board/board.js" */
/** @import {Command, Refusal, State} from "../common/types.js" */
/** @import {CardRef, Run} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Trouble} from "../live/connection.js" */
/** @import {LocalServer} from "../offline/local_server.js" */

/** @type {Record<string, number>} Time to see the last move, before the result covers it. */
const RESULT_DELAY_MS = { won: 3400, lost: 700, resigned: 0 };
const STRAY_TAP_MS = 600; // A tap this soon after the end was meant for a card.
const MOVES_THAT_END_INTRO = 3;

/** Only a race or a challenge has scores above the table. */
const scoreStrip = () => import("../races/score_strip.js");

/** Fires "changed" after every change to the session. */
export class GameTable extends EventTarget {
  #resultTimer = 0;
  #endedAt = 0;
  #isRewinding = false;
  #announcedUpTo = 0; // A version.
  #isStored = true;
  /** The result waits while the player reads about moves that were not kept. */
  #isReporting = false;
  /** @type {Trouble | undefined} */
  #trouble;
  #clock;
  /** @type {Connection<State | Refusal> | undefined} */
  #connection;
  #local;
  #offer;

  /**
   * @param {Board} board
   * @param {Rules} rules
   * @param {State} state
   * @param {number} serverTime
   * @param {LocalServer} [local] It answers the commands, until `goOnline`.
   */
  constructor(board, rules, state, serverTime, local) {
    super();
    this.#local = local;
    this.#offer = new OfflineOffer(rules);
    this.board = board;
    this.rules = rules;
    this.#clock = new Clock(rules.variant.max_gap_seconds, serverTime);
    const send = (/** @type {Command} */ command) =>
      (this.#local ?? this.#connection)?.send(command);
    this.session = new Session(rules, state, send, {
      changed: () => this.#update(),
      confirmed: (before, action) => this.#confirm(before, action),
      refused: (refusal, lost) => void this.#handleRefusal(refusal, lost),
    });
    if (local) local.listener = (message) => this.session.receive(message);
    else this.#connect(state.game);
    /** @type {InputQueue} */
    this.queue = new InputQueue(rules, this.session, settings, {
      played: (action, run) => this.#played(action, run),
      refused: (message, ref) => this.#refuse(message, ref),
      stockIsEmpty: (message) => toast(`${message}.`, { label: _("End game"), action: "resign" }),
      mayUndoReveal: () => {
        const isDraw = rules.hasWaste && this.session.forecast.done.at(-1)?.includes(DRAW);
        // After a reload, a lost game's undo may instead be at stake because of a look.
        const isSure = this.queue.undoReveals || this.queue.isPlaying;
        return agreesToUndoReveal(isSure ? (isDraw ? "draw" : "move") : "unsure");
      },
    });
    this.input = new CardInput(board, rules, this.queue, {
      selected: (pile, words) => {
        this.buttons.showSelected(pile);
        if (pile) announce(words);
      },
      refused: (message) => this.#refuse(message),
      wasteTapped: () => showWaste(this.session.position),
    });
    /** @type {PileButtons} */
    this.buttons = new PileButtons(board, rules, (pile) =>
      this.queue.runInOrder(() => this.input.select(pile)),
    );
    /** @type {HintController | undefined} */
    this.hints = contestOf(state) ? undefined : new HintController(this);

    addEventListener("beforeunload", (event) => {
      // Stored moves are sent only when the game is opened again, which may be too late.
      const { isSettled, isStalled } = this.session;
      const mayWait = this.#offer.isTaken && !contestOf(state);
      const isAtRisk = (isStalled && !mayWait) || !this.#isStored;
      if (!isSettled && isAtRisk && !isLockedOutShown()) event.preventDefault();
    });
    // A tap cuts the wait for the result short.
    board.canvas.addEventListener("pointerdown", ({ timeStamp }) => {
      if (this.#resultTimer && timeStamp > this.#endedAt + STRAY_TAP_MS) this.showResult();
    });
    const { race } = state;
    if (race) void scoreStrip().then(({ followRace }) => followRace(race));
    else this.#clock.follow(state);
    if (state.tournament)
      warnOfClose(state.tournament.closes_at, serverTime, () => this.queue.isPlaying);
    watchSettings(() => this.#update());
    void this.#restoreUnanswered();
    if (state.status !== "playing") this.showResult();
  }

  /** The game is only on this device. */
  get isLocal() {
    return this.#local !== undefined;
  }

  /** @param {State} state The server's, now that it has every move of the local game. */
  goOnline(state) {
    const { isPaused } = this.session;
    this.#local = undefined;
    this.#connect(state.game);
    if (isPaused) this.session.play("pause"); // An upload holds no pause.
    this.session.receive(state);
    this.#clock.follow(state);
  }

  showResult() {
    this.cancelResultTimer();
    if (!this.#isReporting) void showResult(this.session.state, this.rules, this.#clock.now);
  }

  cancelResultTimer() {
    clearTimeout(this.#resultTimer);
    this.#resultTimer = 0;
  }

  clearNotices() {
    endIntro();
    dismissToast();
  }

  /** Resolves once the server has answered every command. */
  settled() {
    return this.until(() => this.session.isSettled);
  }

  /** @param {() => boolean} holds Tried after every change. */
  async until(holds) {
    while (!holds()) {
      await new Promise((resolve) => this.addEventListener("changed", resolve, { once: true }));
    }
  }

  /** @param {number} undos */
  async rewind(undos) {
    if (undos === 0) return;
    this.#isRewinding = true;
    sounds.undo();
    await rewind(this.session, this.queue, undos);
    await this.settled();
    this.#isRewinding = false;
    this.#update();
  }

  /** @param {string} game */
  #connect(game) {
    this.#connection = new Connection(`/ws/games/${game}`, {
      opened: () => this.session.resend(),
      closed: (trouble) => this.#disconnected(trouble),
      received: (/** @type {State | Refusal} */ message) => this.#receive(message),
    });
    // The socket may stay open. Its heartbeat ends the stall if the server is on this machine.
    addEventListener("offline", () => this.session.stall());
  }

  /** Sends what earlier pages left unanswered, one page's commands after another's. */
  async #restoreUnanswered() {
    for (let left; (left = takeUnanswered(this.session.state.game));) {
      this.session.restore(left);
      while (!this.session.isSettled) await this.settled();
    }
  }

  /** @param {State | Refusal} message */
  #receive(message) {
    // The commands are kept, because they are good again once their player is logged in.
    if (message.type === "error" && message.code === "forbidden") {
      return this.#connection?.suspend("forbidden");
    }
    this.#trouble = undefined;
    if (isLockedOutShown()) openDialog()?.close();
    return this.session.receive(message);
  }

  /** @param {Trouble} trouble */
  #disconnected(trouble) {
    this.#trouble = trouble;
    this.session.stall();
    if (trouble === "forbidden" || trouble === "not_found") {
      showLockedOut(trouble, this.session.unanswered.commands);
    }
  }

  #update() {
    const { session, queue } = this;
    const isDeleted = this.#trouble === "not_found";
    this.#isStored =
      this.isLocal ||
      storeUnanswered(session.state.game, isDeleted ? undefined : session.unanswered);
    showOnline(!session.isStalled, this.#trouble);
    this.#offer.update(session, this.#trouble);
    this.board.show(session.position);
    this.input.refresh();
    setText("#score", this.rules.score(session.position));
    setText("#moves", session.forecast.moves);
    setText(
      "[data-do=watchable] span",
      session.state.watchable ? _("Stop showing") : _("Let others watch"),
    );
    const isShown = session.state.watchable && queue.isPlaying;
    for (const control of findAll("[data-do=watch-link]")) control.hidden = !isShown;
    const [{ challenge }, score] = [session.state, this.rules.score(session.position)];
    if (challenge)
      void scoreStrip().then((strip) =>
        strip.showChallenge(challenge, score, this.rules.hidesCards),
      );
    enable("undo", queue.canUndo);
    enable("redo", queue.canRedo);
    for (const action of ["resign", "pause", "movable"]) enable(action, queue.isPlaying);
    for (const action of ["hint", "verdict"]) enable(action, queue.isPlaying && !this.isLocal);
    find("[data-do=finish]").hidden = !queue.canFinish;
    find("[data-do=result]").hidden = queue.isPlaying || !session.isSettled;
    find("#table").dataset.version = session.isSettled ? String(session.state.version) : "";
    queue.process();
    this.dispatchEvent(new Event("changed"));
  }

  /**
   * @param {string} action
   * @param {Run} [run]
   */
  #played(action, run) {
    if (run) {
      this.#announcedUpTo = this.session.forecast.version;
      announce(describeRun(run.before, this.session.position, run.moves));
    }
    dismissToast();
    if (this.session.forecast.moves >= MOVES_THAT_END_INTRO) endIntro();
    if (action === DRAW) sounds.draw();
    else if (action === "undo") sounds.undo();
    else if (/-[fw]|\+/.test(action)) sounds.score();
    else sounds.move();
  }

  /**
   * @param {State} before
   * @param {string | null} action
   */
  #confirm(before, action) {
    const { state } = this.session;
    if (!state.race) this.#clock.follow(state, action !== null);
    const isTold = this.#isRewinding || (action !== null && state.version <= this.#announcedUpTo);
    if (!isTold) announce(describeChange(this.rules, before, state, action));
    if (this.rules.variant.removes_runs && state.score > before.score) sounds.score();
    if (state.status === before.status) return;
    this.cancelResultTimer();
    this.#endedAt = performance.now();
    if (state.status === "playing") {
      if (openDialog()?.id === "result") openDialog()?.close();
      return;
    }
    endIntro();
    this.#resultTimer = setTimeout(() => this.showResult(), RESULT_DELAY_MS[state.status]);
    if (state.status === "won") {
      this.board.show(this.session.position);
      this.board.celebrate();
      sounds.win();
    }
  }

  /**
   * @param {Refusal} refusal
   * @param {Command[]} lost
   */
  async #handleRefusal(refusal, lost) {
    this.queue.clear();
    this.#announcedUpTo = 0;
    if (lost.length === 0) return this.#refuse(refusal.message);
    // The game was lost halfway through a run. The player made none of the steps that are left.
    if (this.session.state.status === "lost" && lost.every(({ auto }) => auto)) return undefined;
    sounds.refuse();
    this.#isReporting = true;
    await reportLostMoves(refusal, lost, this.session.state, this.#clock.now);
    this.#isReporting = false;
    if (!this.queue.isPlaying && !this.#resultTimer && !openDialog()) this.showResult();
    return undefined;
  }

  /**
   * @param {string} message
   * @param {CardRef} [ref]
   */
  #refuse(message, ref) {
    toast(`${message}.`);
    sounds.refuse();
    if (ref) this.board.shake(ref);
  }
}

/**
 * Uses `aria-disabled`, because a `disabled` button would lose the keyboard's focus.
 * @param {string} action
 * @param {boolean} isEnabled
 */
function enable(action, isEnabled) {
  for (const button of findAll(`[data-do=${action}]`)) button.ariaDisabled = String(!isEnabled);
}
