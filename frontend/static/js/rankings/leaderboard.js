/** A player's standing on a deal: its leaders, their own place and their challenges. */

import { call } from "../common/api.js";
import { make } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _, pgettext } from "../common/language.js";
import { describeScores, describeVerdict } from "./text.js";

/** @import {Entry} from "../common/types.js" */

/** @typedef {{score: number, moves: number, clean: boolean | null}} Side */
/** @typedef {{player: string, verdict: "won" | "lost" | "tied", mine: Side, theirs: Side}} Outcome */

/**
 * @typedef {object} Standing
 * @property {(Entry & {late?: boolean})[]} entries
 * @property {number} players
 * @property {string} mark
 * @property {Outcome | null} challenge The one that the game took.
 * @property {Outcome[]} answers To the player's own challenge.
 * @property {Held | null} held The player's own result, if it is held back as suspect play.
 */

/** @typedef {Pick<Entry, "game" | "score" | "moves" | "seconds"> & {reason: string}} Held */

/**
 * @param {string} deal
 * @param {string} game
 * @param {string} mark From the deal's socket, or "".
 * @returns {Promise<Standing>}
 */
export const fetchStanding = (deal, game, mark) =>
  call(`/api/deals/${deal}/standing?${new URLSearchParams({ game, mark, held: "hide" })}`);

/** @param {Standing["entries"][0]} entry Its cells must match `rankings/leaderboard_head.html`. */
export function standingRow({ rank, player, score, moves, seconds, clean, late, mine }) {
  const name = make("bdi", mine ? { "data-player": "" } : {}, player);
  const star = make("span", {
    class: "clean",
    role: "img",
    "aria-label": pgettext("kind of game", "ranked"),
    title: pgettext("kind of game", "Ranked"),
  });
  const kind = clean ? pgettext("kind of game", "late") : pgettext("kind of game", "practice");
  const tag = make("small", { class: "tag" }, kind);
  const offline = _("Played offline");
  const time =
    seconds === null
      ? make("span", { role: "img", "aria-label": offline, title: offline }, "–")
      : formatClock(seconds);
  return make(
    "tr",
    mine ? { class: "mine" } : {},
    make("td", {}, String(rank)),
    make(
      "th",
      { scope: "row" },
      name,
      ...(clean ? [star] : []),
      ...(clean && !late ? [] : [" ", tag]),
    ),
    ...[String(score), String(moves), time].map((value) => make("td", {}, value)),
  );
}

/** @param {Outcome} outcome Its item must match `deals/outcome.html`. */
export const outcomeItem = (outcome) =>
  make(
    "li",
    { "data-verdict": outcome.verdict },
    make("strong", {}, describeVerdict(outcome)),
    " ",
    make("span", {}, describeScores(outcome)),
  );
