/** Hints at the table: the coach's or the solver's next move, "Can I still win?" and "Take me back". */

import { codeOf, messageOf } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { _ } from "../common/language.js";
import { agreesToHelp } from "../fair_play/warnings.js";
import { fetchHint, reviewGame } from "./api.js";
import { HintArrow } from "./arrow.js";
import { HintPanel } from "./panel.js";
import {
  VERDICTS,
  describeCoachHint,
  describeHint,
  describeNoWin,
  describeOrigin,
  describeReturn,
} from "./text.js";

/** @import {Move, Verdict} from "../common/types.js" */
/** @import {GameTable} from "../play/table.js" */
/** @import {Message} from "./text.js" */

const COACH_THINKING = _("The coach is thinking…");
const THINKING = _("The solver is thinking…");
const DOUBLE_CLICK_MS = 300;

export class HintController {
  #panel = new HintPanel();
  /** @type {{kind: string, aborter: AbortController} | undefined} Not answered yet. */
  #request;
  /** @type {number | undefined} The game version that the request or its answer is about. */
  #version;
  #pressedAt = -Infinity;
  /** Once the player has asked the solver, the hints that they follow are the solver's. */
  #asksSolver = false;
  #arrow;
  #table;

  /** The player reached the current hint by playing the previous one. */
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
    const { queue } = this.#table;
    const move = queue.hinted;
    if (!queue.isPlaying || this.#request?.kind === "hint") return;
    if (move && isClick && performance.now() < this.#pressedAt + DOUBLE_CLICK_MS) return;
    if (!move) this.#pressedAt = performance.now();
    this.#version = undefined;
    this.isFollowing = Boolean(move);
    this.#table.input.cancel();
    if (move) queue.playHint();
    const asksCoach = this.#table.rules.variant.has_coach && !this.#asksSolver;
    if (asksCoach) void this.#send("hint", COACH_THINKING, (signal) => this.#askCoach(signal));
    else void this.#send("hint", THINKING, (signal) => this.#askSolver(signal));
  }

  /** The solver sees the hidden cards, so its hint is a second step. */
  solverHint() {
    this.dismiss();
    this.#asksSolver = true;
    this.hint();
  }

  /** @param {AbortSignal} signal */
  async #askCoach(signal) {
    const hint = await this.#fetch("coach", signal);
    if (!hint) return false;
    const { position, state } = this.#table.session;
    const offer = state.solver_opens_at ? undefined : "solver-hint";
    this.#showHint(hint.move, describeCoachHint(this.#table.rules, hint, position), "coach", offer);
    return true;
  }

  /** @param {AbortSignal} signal */
  async #askSolver(signal) {
    const hint = await this.#fetch("hint", signal);
    if (!hint) return false;
    const offer = hint.verdict === "winnable" ? undefined : this.#takeBackOffer();
    const words = describeHint(this.#table.rules, hint, this.#table.session.position);
    this.#showHint(hint.move, words, hint.verdict, offer);
    return true;
  }

  /**
   * @param {Move | null} move
   * @param {Message} words
   * @param {"coach" | Verdict} tone
   * @param {string | undefined} offer
   */
  #showHint(move, words, tone, offer) {
    this.#showMove(move ?? undefined);
    const spoken = move ? this.#directions(move) : "";
    this.#panel.show(words, tone, { offer, mayPlay: Boolean(move), spoken });
  }

  showVerdict() {
    if (!this.#table.queue.isPlaying || this.#request?.kind === "verdict") return;
    openDialog()?.close();
    this.dismiss();
    void this.#send("verdict", THINKING, async (signal) => {
      const hint = await this.#fetch("verdict", signal);
      if (!hint) return false;
      const offer = hint.verdict === "winnable" ? "show-win" : this.#takeBackOffer();
      this.#panel.show(VERDICTS[hint.verdict], hint.verdict, { offer });
      return true;
    });
  }

  takeBack() {
    const { session, queue } = this.#table;
    if (!queue.canUndo || this.#request?.kind === "review") return;
    this.#table.cancelResultTimer();
    openDialog()?.close();
    this.dismiss();
    void this.#send("review", _("Looking for the last winnable position…"), async (signal) => {
      // The server allows a review of a lost game, but the undos after it end the clean run.
      const { clean, solver_opens_at: opensAt } = session.state;
      const isAtStake = clean && !queue.isPlaying && !opensAt;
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
      this.#panel.show(words, "winnable", { offer: "show-win" });
      return true;
    });
  }

  /** Cancel the request, or hide its answer. */
  dismiss() {
    this.#abortRequest();
    this.isFollowing = this.#asksSolver = false;
    this.#panel.hide();
  }

  #abortRequest() {
    this.#request?.aborter.abort();
    this.#request = this.#version = undefined;
    this.#showMove(undefined);
  }

  /**
   * Sends a request once every pending move has been made and answered.
   * @param {string} kind
   * @param {string} waiting What to show meanwhile.
   * @param {(signal: AbortSignal) => Promise<boolean>} ask Resolves to whether it showed an answer.
   */
  async #send(kind, waiting, ask) {
    const { queue, session } = this.#table;
    this.#abortRequest();
    const aborter = new AbortController();
    this.#request = { kind, aborter };
    this.#table.clearNotices();
    this.#panel.showWaiting(waiting);
    await this.#table.until(() => queue.isIdle);
    if (aborter.signal.aborted) return;
    this.#version = session.state.version;
    const isAnswered = await ask(aborter.signal).catch((error) => {
      const shouldShow = !aborter.signal.aborted && !["stale", "finished"].includes(codeOf(error));
      if (shouldShow) this.#panel.show([`${messageOf(error)}.`, ""], "trouble");
      return shouldShow;
    });
    if (aborter.signal.aborted) return;
    this.#request = undefined;
    if (!isAnswered) this.dismiss();
  }

  /**
   * @template {"coach" | "hint" | "verdict"} Ask
   * @param {Ask} ask
   * @param {AbortSignal} signal
   */
  async #fetch(ask, signal) {
    const { game, version, status } = this.#table.session.state;
    if (status !== "playing") return undefined;
    const hint = await fetchHint(game, version, ask, signal);
    return signal.aborted ? undefined : hint;
  }

  /** @param {Move | undefined} move */
  #showMove(move) {
    this.#table.queue.hinted = move;
    this.#table.input.refresh();
    this.#arrow.show(move);
  }

  #takeBackOffer() {
    return this.#table.queue.canUndo ? "take-back" : undefined;
  }

  /** @param {Move} move Put into words for screen readers, which miss the arrow. */
  #directions(move) {
    const prompt = this.isFollowing ? "" : _("Press H or Play it to make this move.");
    return [describeOrigin(move), prompt].filter(Boolean).join(" ");
  }
}
