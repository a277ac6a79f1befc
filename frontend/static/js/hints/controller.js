/** The solver's help at the table: hints, "Can I still win?" and "Take me back". */

import { codeOf, messageOf } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { DRAW, pileName } from "../engine/cards.js";
import { agreesToHelp } from "../fair_play/warnings.js";
import { fetchHint, reviewGame } from "./api.js";
import { HintArrow } from "./arrow.js";
import { AdvicePanel } from "./panel.js";
import { VERDICTS, describeHint, describeNoWin, describeReturn } from "./text.js";

/** @import {Move} from "../common/types.js" */
/** @import {GameTable} from "../play/table.js" */

const THINKING = "The solver is thinking…";
const DOUBLE_CLICK_MS = 300;

export class Adviser {
  #panel = new AdvicePanel();
  /** @type {{kind: string, control: AbortController} | undefined} Not answered yet. */
  #question;
  /** @type {number | undefined} The position that the question or its answer is about. */
  #version;
  #pressedAt = -Infinity;
  #arrow;
  #table;

  /** The hint on the table came by playing the one before. */
  isFollowing = false;

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
    this.#arrow = new HintArrow(table.board);
    table.addEventListener("changed", () => {
      const { version } = table.session.forecast;
      if (this.#version !== undefined && this.#version !== version) this.dismiss();
    });
  }

  /**
   * Show a hint. With one on the table, play it and show the next.
   * @param {boolean} [isClick] A double click asks for a hint, and not also for its move.
   */
  hint(isClick = false) {
    const { dealer, session } = this.#table;
    const move = dealer.hinted;
    if (!dealer.isPlaying || this.#question?.kind === "hint") return;
    if (move && isClick && performance.now() < this.#pressedAt + DOUBLE_CLICK_MS) return;
    if (!move) this.#pressedAt = performance.now();
    this.#version = undefined;
    this.isFollowing = Boolean(move);
    this.#table.hand.letGo();
    if (move) dealer.playHint();
    void this.#consult("hint", THINKING, async (signal) => {
      const advice = await this.#advice("hint", signal);
      if (!advice) return false;
      const { verdict, move: next } = advice;
      this.#point(next ?? undefined);
      this.#panel.show(describeHint(advice, session.position), verdict, {
        offer: verdict === "winnable" ? undefined : this.#wayBack(),
        mayPlay: Boolean(next),
        spoken: next ? this.#directions(next) : "",
      });
      return true;
    });
  }

  judge() {
    if (!this.#table.dealer.isPlaying || this.#question?.kind === "verdict") return;
    openDialog()?.close();
    this.dismiss();
    void this.#consult("verdict", THINKING, async (signal) => {
      const advice = await this.#advice("verdict", signal);
      if (!advice) return false;
      const offer = advice.verdict === "winnable" ? "hint" : this.#wayBack();
      this.#panel.show(VERDICTS[advice.verdict], advice.verdict, { offer });
      return true;
    });
  }

  takeBack() {
    const { session, dealer } = this.#table;
    if (!dealer.canUndo || this.#question?.kind === "review") return;
    this.#table.putOffResult();
    openDialog()?.close();
    this.dismiss();
    void this.#consult("review", "Looking for the last winnable position…", async (signal) => {
      // The server reviews a lost game with no warning: only going back into it is not clean.
      const isAtStake = session.state.clean && !dealer.isPlaying;
      if (isAtStake && !(await agreesToHelp())) return false;
      const onProgress = (/** @type {number} */ share) => this.#panel.showProgress(share);
      const review = await reviewGame(session.state.game, onProgress, signal);
      if (!review || review.version !== this.#version) return false;
      if (!review.winnable) {
        this.#panel.show(
          describeNoWin(review),
          review.lost?.moves === 0 ? "unwinnable" : "unknown",
        );
        return true;
      }
      const { undos, moves } = review.winnable;
      this.#version = undefined;
      this.#panel.hide();
      await this.#table.rewind(undos);
      if (signal.aborted || session.forecast.version !== review.version + undos) return false;
      this.#version = session.forecast.version;
      const words = undos ? describeReturn(moves) : VERDICTS.winnable;
      this.#panel.show(words, "winnable", { offer: "hint" });
      return true;
    });
  }

  /** Withdraw the question, or clear its answer away. */
  dismiss() {
    this.#withdraw();
    this.isFollowing = false;
    this.#panel.hide();
  }

  #withdraw() {
    this.#question?.control.abort();
    this.#question = this.#version = undefined;
    this.#point(undefined);
  }

  /**
   * Ask about the table as it is once every move has been made and answered.
   * @param {string} kind
   * @param {string} waiting What to show meanwhile.
   * @param {(signal: AbortSignal) => Promise<boolean>} ask Resolves to whether it showed an answer.
   */
  async #consult(kind, waiting, ask) {
    const { dealer, session } = this.#table;
    this.#withdraw();
    const control = new AbortController();
    this.#question = { kind, control };
    this.#table.clearNotices();
    this.#panel.showWaiting(waiting);
    await this.#table.until(() => dealer.isIdle);
    if (control.signal.aborted) return;
    this.#version = session.state.version;
    const isAnswered = await ask(control.signal).catch((error) => {
      const isNews = !control.signal.aborted && !["stale", "finished"].includes(codeOf(error));
      if (isNews) this.#panel.show([`${messageOf(error)}.`, ""], "trouble");
      return isNews;
    });
    if (control.signal.aborted) return;
    this.#question = undefined;
    if (!isAnswered) this.dismiss();
  }

  /**
   * @param {"hint" | "verdict"} ask
   * @param {AbortSignal} signal
   */
  async #advice(ask, signal) {
    const { game, version, status } = this.#table.session.state;
    if (status !== "playing") return undefined;
    const advice = await fetchHint(game, version, ask, signal);
    return signal.aborted ? undefined : advice;
  }

  /** @param {Move | undefined} move */
  #point(move) {
    this.#table.dealer.hinted = move;
    this.#table.hand.refresh();
    this.#arrow.show(move);
  }

  #wayBack() {
    return this.#table.dealer.canUndo ? "take-back" : undefined;
  }

  /** @param {Move} move What the arrow and the lit button tell those who see them. */
  #directions(move) {
    const source = move === DRAW ? "" : `From ${pileName(move.split("-")[0])}. `;
    return this.isFollowing ? source : `${source}Press H or Play it to make this move.`;
  }
}
