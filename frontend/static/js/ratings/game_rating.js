/** Par, the best score and the rating in the result dialog. A worker works them out. */

import { call } from "../common/api.js";
import { find, make, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import {
  bestFeat,
  describeRating,
  featsByMoves,
  headline,
  isByMoves,
  lineUp,
  lineUpByMoves,
  parFeat,
  ratingFeat,
} from "./text.js";

/** @import {State} from "../common/types.js" */
/** @import {Feat, GameRating} from "./text.js" */

const POLL_MS = 400;
const MOST_POLLS = 12; // Each wait is longer than the last, so these take half a minute.
const FEATS = ["par", "best", "rating"];

/** @type {State | undefined} */
let shown;

/**
 * @param {State} state It has ended.
 * @param {number} cards In the whole game.
 */
export async function showGameRating(state, cards) {
  shown = state;
  showWaiting("…", _("The computer is playing this deal…"));
  for (let polls = 1; polls <= MOST_POLLS && shown === state; polls++) {
    /** @type {GameRating | {done: false}} */
    const rated = await call(`/api/games/${state.game}/rating`).catch(() => ({ done: false }));
    if (shown !== state) return;
    if (rated.done) return show(rated, state, cards);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS * polls));
  }
  if (shown === state)
    showWaiting("–", _("The computer is busy. It will play this deal and rate your game later."));
}

/**
 * @param {string} figure
 * @param {string} reason
 */
function showWaiting(figure, reason) {
  for (const name of FEATS) showFeat(name, { figure, note: "", isGood: false });
  setText("#par-text", reason);
  setText("#rating-text", "");
  find("#level-scores").replaceChildren();
  find("#par-mark").hidden = true;
}

/**
 * @param {string} name
 * @param {Feat} feat
 */
function showFeat(name, { figure, note, isGood }) {
  setText(`#result-${name}`, figure);
  setText(`#result-${name} + small`, note);
  find(`#feats > :has(#result-${name})`).classList.toggle("good", isGood);
}

/**
 * @param {GameRating} rated
 * @param {State} state
 * @param {number} cards
 */
function show(rated, state, cards) {
  if (state.moves) setText("#result-title", headline(state, cards, rated));
  const byMoves = isByMoves(rated, state);
  const [par, best] = byMoves
    ? featsByMoves(rated, state)
    : [parFeat(rated, state.score), bestFeat(rated, state)];
  showFeat("par", par);
  showFeat("best", best);
  showFeat("rating", ratingFeat(rated));
  const meaning = byMoves
    ? _("Par is the moves that a good player needs on this deal.")
    : _("Par is what a good player scores on this deal.");
  setText("#par-text", meaning);
  find("#par-mark").style.setProperty("--at", String(rated.par / cards));
  find("#par-mark").hidden = rated.par === cards;
  const levels = byMoves
    ? lineUpByMoves(rated.level_moves, state.moves)
    : lineUp(rated.levels, state.score);
  const items = levels.map(({ name, score, isMine }) =>
    make("li", isMine ? { class: "mine" } : {}, `${name} `, make("strong", {}, String(score))),
  );
  find("#level-scores").replaceChildren(...items);
  setText("#rating-text", describeRating(rated, state));
}
