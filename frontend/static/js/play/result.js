/** The dialog at the end of a game: the result, and how it ranks on the deal. */

import { messageOf } from "../common/api.js";
import { showDialog } from "../common/dialogs.js";
import { find, findAll, setText } from "../common/dom.js";
import { formatClock, ordinal, plural } from "../common/format.js";
import { fetchDailyLine } from "../daily/api.js";
import { playerName } from "../players/name.js";
import { fetchLeaderboard, standingRow } from "../rankings/leaderboard.js";

/** @import {Entry, State} from "../common/types.js" */

const ROWS_SHOWN = 3;
const NOT_CLEAN = "It was not a clean run, so it ranks on this deal only.";

/** @type {Record<string, [string, string]>} */
const HEADINGS = {
  won: ["You won!", "Every card is home."],
  lost: ["No way forward", "No card can reach a foundation any more. Your score stands."],
  resigned: ["Game over", "Your score stands."],
};

/** A finished daily's text. Fetched early, because sharing must directly follow a click. */
export let dailyLine = "";

/** @param {State} state */
export async function showResult(state) {
  const [heading, reason] = HEADINGS[state.status];
  setText(
    "#result-title",
    state.race && state.status === "resigned" ? "Your race is over" : heading,
  );
  const standing = state.clean ? reason : `${reason} ${NOT_CLEAN}`;
  setText("#result-reason", state.moves ? standing : "A game with no move does not count.");
  setText("#result-score", state.score);
  setText("#result-moves", state.moves);
  setText("#result-time", formatClock(state.seconds));
  for (const button of findAll("#result :is([data-do=undo], [data-do=take-back])"))
    button.hidden = state.status !== "lost" || state.undo.length === 0;
  find("#result-replay").setAttribute("href", `/game/${state.game}/replay`);
  find("#result-review").setAttribute("href", `/game/${state.game}/replay#review`);
  find("#result-review").hidden = state.status === "won" || !state.moves;
  find("#result-board").hidden = true;
  showDialog("result");
  if (!state.race) await showRank(state);
}

/** @param {State} state */
async function showRank(state) {
  setText("#result-rank", "");
  try {
    const [{ entries, players }, { player }] = await Promise.all([
      fetchLeaderboard(state.deal),
      playerName(),
    ]);
    const shown = entries.filter((entry, index) => index < ROWS_SHOWN || entry.mine);
    setText("[data-player]", player ?? "");
    setText("#result-rank", describeRank(state, entries, players));
    find("#result tbody").replaceChildren(...shown.map(standingRow));
    find("#result-board").hidden = shown.length === 0;
    find("#result-board .note").hidden = !shown.some((entry) => entry.clean);
    if (state.day && state.moves) {
      const { text, streak } = await fetchDailyLine(state.game);
      dailyLine = text;
      if (streak > 1) find("#result-rank").append(` That is ${streak} days in a row.`);
    }
  } catch (error) {
    setText("#result-rank", `Your result is saved. ${messageOf(error)}.`);
  }
}

/**
 * @param {State} state
 * @param {Entry[]} entries
 * @param {number} players
 */
function describeRank(state, entries, players) {
  const mine = entries.find((entry) => entry.mine);
  if (!mine) return "";
  const place = `${ordinal(mine.rank)} of ${plural(players, "player")} on this deal`;
  if (mine.game !== state.game) return `Your best game, ${mine.score}, is ${place}.`;
  return players > 1 ? `You are ${place}.` : "First score on this deal. Send it on!";
}
