/** A puzzle in play: wires the table's session, input and board to the puzzle's connection. */

import { announce } from "../common/dom.js";
import { _ } from "../common/language.js";
import { settings } from "../common/settings.js";
import { dismissToast, toast } from "../common/toast.js";
import { InputQueue } from "../engine/input_queue.js";
import { Session } from "../engine/session.js";
import { showOnline } from "../live/offline_notice.js";
import { describeChange } from "../play/announcements.js";
import { CardInput } from "../play/card_input.js";
import { showWaste } from "../play/panels.js";
import { PileButtons } from "../play/pile_buttons.js";
import { sounds } from "../play/sounds.js";
import { PuzzleConnection } from "./connection.js";

/** @import {Board} from "../board/board.js" */
/** @import {Move, Refusal, State} from "../common/types.js" */
/** @import {CardRef} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {PuzzleState} from "./api.js" */

const FINISH_MS = 70;

/** Fires "changed" after every change, and "played" when the player moves, undoes or redoes. */
export class PuzzleTable extends EventTarget {
  /** @type {Move[]} What is left of a routine win that is being played. */
  #finish = [];
  #finishTimer = 0;
  /** A routine win follows a move, but never an undo. */
  mayFinish = false;

  /**
   * @param {Board} board
   * @param {Rules} rules
   * @param {PuzzleState} state
   */
  constructor(board, rules, state) {
    super();
    this.board = board;
    this.rules = rules;
    /** @type {PuzzleConnection} */
    this.connection = new PuzzleConnection(rules, state, (message) =>
      this.session.receive(message),
    );
    /** @type {Session} */
    this.session = new Session(
      rules,
      this.connection.state,
      (command) => this.connection.send(command),
      {
        changed: () => this.update(),
        confirmed: (before, action) => this.#confirm(before, action),
        refused: (refusal) => this.#handleRefusal(refusal),
      },
    );
    this.queue = new InputQueue(rules, this.session, settings, {
      played: (action) => this.#played(action),
      refused: (message, ref) => this.#refuse(message, ref),
      stockIsEmpty: () => toast(_("A puzzle has no stock. Every card is on the table.")),
      mayUndoReveal: async () => false,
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
  }

  get isFinishing() {
    return this.#finish.length > 0;
  }

  /** Stops every automatic move, and resolves once the server has answered the others. */
  async halt() {
    this.#stopFinishing();
    this.mayFinish = false;
    this.queue.clear();
    while (!this.session.isSettled) {
      await new Promise((resolve) => this.addEventListener("changed", resolve, { once: true }));
    }
  }

  update() {
    const { session, queue } = this;
    const { finish } = this.connection.latest;
    if (this.mayFinish && !this.isFinishing && queue.isIdle && finish.length) {
      this.#finish = [...finish];
      this.#finishTimer = setInterval(() => this.#finishOneMove(), FINISH_MS);
    }
    showOnline(!session.isStalled);
    this.board.show(session.position);
    this.input.refresh();
    queue.process();
    this.dispatchEvent(new Event("changed"));
  }

  #finishOneMove() {
    const [move] = this.#finish;
    this.session.play(move, true);
    playSound(move);
    this.#finish.shift();
    if (!this.isFinishing) this.#stopFinishing();
  }

  #stopFinishing() {
    clearInterval(this.#finishTimer);
    this.#finish = [];
  }

  /** @param {string} action */
  #played(action) {
    // The rest of the win was worked out for another position.
    this.#stopFinishing();
    this.mayFinish = action !== "undo";
    dismissToast();
    playSound(action);
    this.dispatchEvent(new CustomEvent("played", { detail: action }));
  }

  /**
   * @param {State} before
   * @param {string | null} action
   */
  #confirm(before, action) {
    const { state } = this.session;
    if (state.status === "won") {
      this.board.show(this.session.position);
      this.board.celebrate();
      sounds.win();
    } else if (!this.isFinishing) {
      if (before.status === "won") this.board.endCelebration();
      announce(
        action
          ? describeChange(this.rules, before, state, action)
          : _("The puzzle is at its start."),
      );
    }
  }

  /** @param {Refusal} refusal */
  #handleRefusal({ code, message }) {
    // Another tab has moved, and the page shows where the attempt has got to.
    if (code === "stale") return location.reload();
    void this.halt();
    return this.#refuse(message);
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

/** @param {string} action */
function playSound(action) {
  if (action === "undo") sounds.undo();
  else if (action.includes("-f")) sounds.score();
  else sounds.move();
}
