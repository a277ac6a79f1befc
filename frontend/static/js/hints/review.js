/** The review of a game that was not won: marks on the timeline, a sentence, and the win. */

import { messageOf } from "../common/api.js";
import { find, findAll, onActions, setText } from "../common/dom.js";
import { counted } from "../common/format.js";
import { noteReviewed } from "../fair_play/warnings.js";
import { reviewGame } from "./api.js";
import { describeReview, moment } from "./text.js";

/** @import {Review} from "../common/types.js" */
/** @import {Transport} from "../replays/controls.js" */
/** @import {Playback} from "../replays/playback.js" */

/** @typedef {"closed" | "waiting" | "trouble" | "game" | "win"} Stage */

/**
 * @param {string} code
 * @param {Playback} game
 * @param {Transport} transport
 */
export function offerReview(code, game, transport) {
  const progress = /** @type {HTMLProgressElement} */ (find("#review progress"));
  /** @type {Review | undefined} */
  let review;
  /** @type {Stage} */
  let stage = "closed";

  /**
   * @param {Stage} next
   * @param {string} text
   */
  function show(next, text) {
    stage = next;
    find("#review").hidden = stage === "closed";
    setText("#review-text", text);
    progress.hidden = stage !== "waiting";
    find("[data-do=win]").hidden = !review?.win;
    setText(
      "[data-do=win] span",
      stage === "win" ? "Back to the game" : "Watch the win from there",
    );
    find("#review").dataset.stage = stage;
    mark("winnable", stage === "game" ? review?.winnable : null);
    mark("lost", stage === "game" ? review?.lost : null);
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
    if (place) setText(`[data-mark=${kind}] b`, `at move ${place.moves}`);
  }

  /** @param {Review} found */
  function showGame(found) {
    transport.load(game, found.winnable?.version ?? game.at);
    show("game", describeReview(found, game.frames));
  }

  /** @param {Review} found */
  function showWin({ winnable, win }) {
    if (!winnable || !win) return;
    const line = game.branch(winnable.version, win.moves, win.drawn);
    transport.load(line, 0);
    line.toggle();
    const from = moment(winnable.moves);
    const length = counted(win.moves.length, "move");
    show("win", `The solver wins from ${from} in ${length}. It sees the stock.`);
  }

  async function start() {
    if (review) return showGame(review);
    if (stage === "waiting") return;
    progress.removeAttribute("value");
    show("waiting", "The solver is going through the game…");
    try {
      review = await reviewGame(code, (share) => share > 0 && (progress.value = share));
    } catch (error) {
      return show("trouble", `${messageOf(error)}.`);
    }
    if (!review) return show("closed", "");
    noteReviewed(code);
    if (review.version === game.last) return showGame(review);
    review = undefined;
    show("trouble", "This game has gone on since the page was opened. Reload it.");
  }

  onActions({
    review: start,
    win: () => review && (stage === "win" ? showGame(review) : showWin(review)),
    "to-winnable": () => game.seek(review?.winnable?.version ?? 0),
    "to-lost": () => game.seek(review?.lost?.version ?? 0),
  });
  if (location.hash === "#review") void start();
}
