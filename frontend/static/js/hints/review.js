/** The review of a game that was not won: marks on the timeline, a sentence, and the win. */

import { messageOf } from "../common/api.js";
import { find, findAll, onActions, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import { retryFrom, reviewGame } from "./api.js";
import { describeReview, describeWin } from "./text.js";

/** @import {Review} from "../common/types.js" */
/** @import {ReplayControls} from "../replays/controls.js" */
/** @import {Playback} from "../replays/playback.js" */

/** @typedef {"closed" | "waiting" | "trouble" | "game" | "win"} Phase */

/**
 * @param {string} code
 * @param {Playback} game
 * @param {ReplayControls} controls
 */
export function offerReview(code, game, controls) {
  const progress = /** @type {HTMLProgressElement} */ (find("#review progress"));
  /** @type {Review | undefined} */
  let review;
  /** @type {Phase} */
  let phase = "closed";

  /**
   * @param {Phase} next
   * @param {string} text
   */
  function show(next, text) {
    phase = next;
    find("#review").hidden = phase === "closed";
    setText("#review-text", text);
    progress.hidden = phase !== "waiting";
    find("[data-do=win]").hidden = !review?.win;
    for (const button of findAll("[data-do=retry-winnable]"))
      button.hidden = !review?.winnable || Boolean(review.win);
    setText(
      "[data-do=win] span",
      phase === "win" ? _("Back to the game") : _("Watch the win from there"),
    );
    find("#review").dataset.stage = phase;
    mark("winnable", phase === "game" ? review?.winnable : null);
    mark("lost", phase === "game" ? review?.lost : null);
  }

  /**
   * @param {string} kind
   * @param {{version: number, moves: number} | null | undefined} place
   */
  function mark(kind, place) {
    for (const element of findAll(`[data-mark=${kind}]`)) {
      element.hidden = !place;
      element.style.setProperty("--at", String((place?.version ?? 0) / Math.max(1, game.last)));
    }
    if (place) setText(`[data-mark=${kind}] b`, _("at move %(move)s", { move: place.moves }));
  }

  /** @param {Review} found */
  function showGame(found) {
    controls.load(game, found.winnable?.version ?? game.at);
    const sentences = [describeReview(game.rules, found, game.frames)];
    if (found.winnable && !found.win)
      sentences.push(_("The win is not shown, as it turns up cards that this game never did."));
    show("game", sentences.join(" "));
  }

  /** @param {Review} found */
  function showWin({ winnable, win }) {
    if (!winnable || !win) return;
    const line = game.branch(winnable.version, win.moves, win);
    controls.load(line, 0);
    line.toggle();
    show("win", describeWin(game.rules, winnable.moves, win.moves.length));
  }

  async function start() {
    if (review) return showGame(review);
    if (phase === "waiting") return;
    progress.removeAttribute("value");
    show("waiting", _("The solver is going through the game…"));
    try {
      review = await reviewGame(code, (share) => share > 0 && (progress.value = share));
    } catch (error) {
      return show("trouble", `${messageOf(error)}.`);
    }
    if (!review) return show("closed", "");
    if (review.version === game.last) return showGame(review);
    review = undefined;
    show("trouble", _("This game has gone on since the page was opened. Reload it."));
  }

  onActions({
    review: start,
    win: () => review && (phase === "win" ? showGame(review) : showWin(review)),
    "to-winnable": () => game.seek(review?.winnable?.version ?? 0),
    "retry-winnable": () => retryFrom(code, review?.winnable?.version ?? 0),
    "to-lost": () => game.seek(review?.lost?.version ?? 0),
  });
  if (location.hash === "#review") void start();
}
