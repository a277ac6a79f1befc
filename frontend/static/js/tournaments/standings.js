/** The rows of a tournament's standings. */

import { make } from "../common/dom.js";
import { _, pgettext } from "../common/language.js";
import { avatar } from "../players/avatar.js";
import { isolated } from "../races/text.js";

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {string} player
 * @property {string | null} profile
 * @property {import("../players/avatar.js").Avatar | null} avatar
 * @property {number} total
 * @property {number} moves
 * @property {number[]} scores
 * @property {number} played How many deals they have been dealt.
 * @property {boolean} playing
 * @property {boolean} mine
 */

/**
 * @param {Standing} row
 * @param {number} cards The score of a win.
 * @param {(string | null)[]} [games] For each deal, once the tournament has finished.
 */
export function standingRow(row, cards, games) {
  const name = make("bdi", {}, row.player);
  const link =
    row.profile && make("a", { class: "player-link", href: `/player/${row.profile}` }, name);
  const person = make("span", { class: "person" }, avatar(row.avatar, "small"), link || name);
  return make(
    "tr",
    row.mine ? { class: "mine" } : {},
    make("td", {}, rankOf(row)),
    make("th", { scope: "row" }, person, row.mine ? forScreenReaders(" " + _("(you)")) : ""),
    make("td", { class: "total" }, String(row.total)),
    ...row.scores.map((score, index) => scoreCell(row, index, score === cards, games?.[index])),
    make("td", { class: "moves" }, String(row.moves)),
  );
}

/** @param {string} text */
const forScreenReaders = (text) => make("span", { class: "visually-hidden" }, text);

/** @param {Standing} row */
function rankOf({ rank, moves }) {
  if (!moves) return "–";
  return rank > 3 ? String(rank) : make("span", { class: `medal medal-${rank}` }, String(rank));
}

/**
 * @param {Standing} row
 * @param {number} index
 * @param {boolean} isWin
 * @param {string | null} [game]
 */
function scoreCell({ scores, played, playing, player }, index, isWin, game) {
  if (index >= played)
    return make(
      "td",
      { class: "unplayed" },
      make("span", { "aria-hidden": "true" }, "·"),
      forScreenReaders(_("not played")),
    );
  const score = String(scores[index]);
  if (playing && index === played - 1) {
    return make(
      "td",
      {},
      make("span", { class: "live-dot" }, score),
      forScreenReaders(" " + pgettext("after a score", "so far")),
    );
  }
  const about = { score, name: isolated(player), place: index + 1 };
  const label = _("%(score)s: replay of %(name)s’s deal %(place)s", about);
  const shown = game
    ? make("a", { href: `/game/${game}/replay`, rel: "nofollow", "aria-label": label }, score)
    : score;
  return make("td", isWin ? { class: "won" } : {}, shown);
}
