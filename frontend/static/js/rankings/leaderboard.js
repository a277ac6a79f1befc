/** A deal's leaderboard. */

import { call } from "../common/api.js";
import { make } from "../common/dom.js";
import { formatClock } from "../common/format.js";

/** @import {Entry} from "../common/types.js" */

/**
 * @param {string} deal
 * @returns {Promise<{entries: Entry[], players: number}>}
 */
export const fetchLeaderboard = (deal) => call(`/api/deals/${deal}/leaderboard`);

/** @param {Entry} entry Its row must match those of `rankings/deal_leaderboard.html`. */
export function standingRow({ rank, player, score, moves, seconds, clean, mine }) {
  const name = make("bdi", mine ? { "data-player": "" } : {}, player);
  const mark = make("span", { class: "clean", role: "img", "aria-label": "clean", title: "Clean" });
  return make(
    "tr",
    mine ? { class: "mine" } : {},
    make("td", {}, String(rank)),
    make("th", { scope: "row" }, name, ...(clean ? [mark] : [])),
    ...[score, moves, formatClock(seconds)].map((value) => make("td", {}, String(value))),
  );
}
