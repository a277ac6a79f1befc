/** The guided game in play: the real table's input and board, with a lesson to answer each move. */

import { announce } from "../common/dom.js";
import { dismissToast, toast } from "../common/toast.js";
import { DRAW, isFoundation } from "../engine/cards.js";
import { InputQueue } from "../engine/input_queue.js";
import { Session } from "../engine/session.js";
import { describeChange } from "../play/announcements.js";
import { CardInput } from "../play/card_input.js";
import { PileButtons } from "../play/pile_buttons.js";
import { sounds } from "../play/sounds.js";
import { notAllowed, notNow } from "./text.js";

/** @import {Board} from "../board/board.js" */
/** @import {Command, State} from "../common/types.js" */
/** @import {CardRef} from "../engine/input_queue.js" */
/** @import {Rules} from "../engine/rules.js" */
/** @import {Lesson} from "./lesson.js" */

/** These would make moves that the lesson has not reached. */
const NO_ASSISTS = { autoPlay: false, runShortcut: false, cellRuns: false };

/** Fires "stepped" after each move of the lesson. */
export class GuidedTable extends EventTarget {
  #lesson;

  /**
   * @param {Board} board
   * @param {Rules} rules
   * @param {Lesson} lesson
   */
  constructor(board, rules, lesson) {
    super();
    this.board = board;
    this.rules = rules;
    this.#lesson = lesson;
    /** @type {Session} */
    this.session = new Session(rules, this.#state(), (command) => this.#answer(command), {
      changed: () => this.#update(),
      confirmed: (before, action) =>
        announce(describeChange(rules, before, this.session.state, action)),
      refused: ({ message }) => toast(message),
    });
    this.queue = new InputQueue(rules, this.session, NO_ASSISTS, {
      played: () => {},
      refused: (reason, ref) => this.#refuse(reason, ref),
      stockIsEmpty: () => {},
      mayUndoReveal: async () => false,
    });
    this.input = new CardInput(board, rules, this.queue, {
      selected: (pile, words) => {
        this.buttons.showSelected(pile);
        if (pile) announce(words);
      },
      refused: (reason) => this.#refuse(reason),
      wasteTapped: () => {},
    });
    /** @type {PileButtons} */
    this.buttons = new PileButtons(board, rules, (pile) =>
      this.queue.runInOrder(() => this.input.select(pile)),
    );
    this.#update();
  }

  /** The fields of a state that the table reads. */
  #state() {
    const { position, made, step } = this.#lesson;
    const counts = { version: made, moves: made, score: this.rules.score(position) };
    const status = step ? "playing" : "won";
    /** @type {Partial<State>} */
    const state = { type: "state", status, undo: [], redo: [], ...counts, ...position };
    return /** @type {State} */ (state);
  }

  /** @param {Command} command */
  #answer({ id, do: move }) {
    const { step } = this.#lesson;
    if (this.#lesson.play(move)) {
      dismissToast();
      if (move === DRAW) sounds.draw();
      else if (isFoundation(move.split("-")[1])) sounds.score();
      else sounds.move();
      this.session.receive({ ...this.#state(), reply_to: id });
      this.dispatchEvent(new Event("stepped"));
    } else if (step) {
      const message = notNow(move, step);
      this.session.receive({ type: "error", code: "illegal", message, reply_to: id });
      const [pile] = move.split("-");
      if (move !== DRAW) this.board.shake({ pile, index: -1 });
    }
  }

  #update() {
    // As with a hint, the move is lit, and a tap on its card plays it.
    this.queue.hinted = this.#lesson.step?.move;
    this.board.show(this.session.position);
    this.input.refresh();
  }

  /**
   * @param {string} reason
   * @param {CardRef} [ref]
   */
  #refuse(reason, ref) {
    const { step } = this.#lesson;
    if (step) toast(notAllowed(reason, step));
    if (ref) this.board.shake(ref);
  }
}
