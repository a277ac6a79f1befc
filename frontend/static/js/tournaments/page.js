/** A tournament's page: its countdown and its live standings. */

import { Countdown } from "../common/countdown.js";
import { find, pageData, setText } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { ngettext } from "../common/language.js";
import { Connection } from "../live/connection.js";
import { showOnline } from "../live/offline_notice.js";
import "./forms.js";
import { standingRow } from "./standings.js";

/**
 * @typedef {object} Tournament
 * @property {"tournament"} type
 * @property {string} code
 * @property {"waiting" | "open" | "finished"} status
 * @property {number} opens_at
 * @property {number} closes_at
 * @property {number} now
 * @property {number} players
 * @property {import("./standings.js").Standing[]} standings
 */

const HOUR = 3600;
const DAY = 24 * HOUR;

/** @type {Tournament & {page: number, cards: number, replays: {games: (string | null)[][]} | null}} */
const setup = pageData("setup");
const countdown = new Countdown((seconds) => setText("#time-left", describeWait(seconds)));

/** @param {number} seconds */
function describeWait(seconds) {
  if (seconds < DAY) return formatClock(seconds);
  const [days, hours] = [seconds / DAY, (seconds % DAY) / HOUR].map(Math.floor);
  // Translators: It follows "Opens in" or "Closes in".
  return ngettext("%(count)s day %(hours)s h", "%(count)s days %(hours)s h", days, { hours });
}

/** @param {Tournament} tournament */
function showStandings({ standings }) {
  const rows = standings.map((row, index) =>
    standingRow(row, setup.cards, setup.replays?.games[index]),
  );
  const body = find("#standings tbody");
  // Rows that have not changed stay, and keep the focus.
  rows.forEach((row, index) => {
    const shown = body.children[index];
    if (!shown) body.append(row);
    else if (!shown.isEqualNode(row)) shown.replaceWith(row);
  });
  while (body.children.length > rows.length) body.lastElementChild?.remove();
}

/** @param {Tournament} tournament */
function showClock({ status, opens_at: opensAt, closes_at: closesAt, now, players }) {
  setText("#player-count", ngettext("%(count)s player", "%(count)s players", players));
  countdown.to(status === "waiting" ? opensAt : closesAt, now);
}

showStandings(setup);
if (setup.status !== "finished") {
  showClock(setup);
  new Connection(`/ws/tournaments/${setup.code}`, {
    opened: () => showOnline(true),
    closed: (trouble) => showOnline(false, trouble),
    received(/** @type {Tournament | import("../common/types.js").Refusal} */ message) {
      if (message.type !== "tournament") return;
      if (message.status !== setup.status) return location.reload();
      showClock(message);
      if (setup.page === 1) showStandings(message);
    },
  });
}
