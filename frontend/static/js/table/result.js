/** The dialog at the end of a game: the result, and how it ranks on the deal. */

import { fetchLeaderboard, messageOf, playerName } from "../net/api.js";
import { showDialog } from "../ui/dialogs.js";
import { find, setText } from "../ui/dom.js";
import { standingRow } from "../ui/standings.js";
import { clockText, counted, ordinal } from "../words.js";

/** @import {Entry, State} from "../types.js" */

const ROWS_SHOWN = 4;

/** @type {Record<string, [string, string]>} */
const HEADINGS = {
  won: ["You won!", "Every card is home."],
  lost: ["No way forward", "No card can reach a foundation any more. Your score stands."],
  resigned: ["Game over", "Your score stands."],
};

/** @param {State} state */
export async function showResult(state) {
  const [heading, reason] = HEADINGS[state.status];
  setText("#result-title", heading);
  setText("#result-reason", state.moves ? reason : "A game with no move does not count.");
  setText("#result-score", state.score);
  setText("#result-moves", state.moves);
  setText("#result-time", clockText(state.seconds));
  setText("#result-rank", "");
  find("#result [data-do=undo]").hidden = state.status !== "lost" || state.undo.length === 0;
  find("#result table").hidden = true;
  showDialog("result");
  try {
    const [{ entries, players }, { player }] = await Promise.all([
      fetchLeaderboard(state.deal),
      playerName(),
    ]);
    const shown = entries.filter((entry, index) => index < ROWS_SHOWN || entry.mine);
    setText("[data-player]", player ?? "");
    setText("#result-rank", describeRank(state, entries, players));
    find("#result tbody").replaceChildren(...shown.map(standingRow));
    find("#result table").hidden = shown.length === 0;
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
  const place = `${ordinal(mine.rank)} of ${counted(players, "player")} on this deal`;
  if (mine.game !== state.game) return `Your best game, ${mine.score}, is ${place}.`;
  return players > 1 ? `You are ${place}.` : "You are 1st on this deal. Send it to a friend!";
}
