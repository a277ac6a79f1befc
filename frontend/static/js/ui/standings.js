/** A leaderboard's rows, as the server's `rankings/deal_leaderboard.html` has them. */

import { clockText } from "../words.js";
import { make } from "./dom.js";

/** @import {Entry} from "../types.js" */

/** @param {Entry} entry */
export function standingRow({ rank, player, score, moves, seconds, clean, mine }) {
  const name = make("bdi", mine ? { "data-player": "" } : {}, player);
  const mark = make("span", { class: "clean", role: "img", "aria-label": "clean", title: "Clean" });
  return make(
    "tr",
    mine ? { class: "mine" } : {},
    make("td", {}, String(rank)),
    make("th", { scope: "row" }, name, ...(clean ? [mark] : [])),
    ...[score, moves, clockText(seconds)].map((value) => make("td", {}, String(value))),
  );
}
