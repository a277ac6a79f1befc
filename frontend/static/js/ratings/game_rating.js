/** Par and the rating in the result dialog. A worker works them out when the game ends. */

import { call } from "../common/api.js";
import { find, make, setText } from "../common/dom.js";
import { describeRating, lineUp } from "./text.js";

/** @import {State} from "../common/types.js" */
/** @import {GameRating} from "./text.js" */

const POLL_MS = 400;
const MOST_POLLS = 12; // Each wait is longer than the last, so these take half a minute.

/** @type {State | undefined} */
let shown;

/** @param {State} state It has ended. */
export async function showGameRating(state) {
  shown = state;
  setText("#result-par", state.par ?? "…");
  setText("#rating-text", "The computer is playing this deal…");
  find("#level-scores").replaceChildren();
  for (let polls = 1; polls <= MOST_POLLS && shown === state; polls++) {
    /** @type {GameRating | {done: false}} */
    const rated = await call(`/api/games/${state.game}/rating`).catch(() => ({ done: false }));
    if (shown !== state) return;
    if (rated.done) return show(rated, state);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS * polls));
  }
  if (shown !== state) return;
  setText("#result-par", state.par ?? "–");
  setText("#rating-text", "The computer is busy. It will play this deal and rate your game later.");
}

/**
 * @param {GameRating} rated
 * @param {State} state
 */
function show(rated, state) {
  const items = lineUp(rated.levels, state.score).map(({ name, score, isMine }) =>
    make("li", isMine ? { class: "mine" } : {}, `${name} `, make("strong", {}, String(score))),
  );
  find("#level-scores").replaceChildren(...items);
  setText("#result-par", rated.par);
  setText("#rating-text", describeRating(rated, state));
}
