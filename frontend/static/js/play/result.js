/** The dialog at the end of a game: the result, how it ranks on the deal, and any challenge. */

import { messageOf } from "../common/api.js";
import { showDialog } from "../common/dialogs.js";
import { find, findAll, setText } from "../common/dom.js";
import { formatClock, plural } from "../common/format.js";
import { shareLink, shareText } from "../common/share.js";
import { fetchDailyLine } from "../daily/api.js";
import { describeOpening } from "../fair_play/warnings.js";
import { playerName } from "../players/name.js";
import { fetchStanding, outcomeItem, standingRow } from "../rankings/leaderboard.js";
import { followDeal } from "../rankings/live_results.js";
import { describePlace } from "../rankings/text.js";
import { showGameRating } from "../ratings/game_rating.js";

/** @import {State} from "../common/types.js" */

const ANSWERS_SHOWN = 3;
const NOT_CLEAN = "It was practice, so it is listed on this deal only.";

/** @type {Record<string, [string, string]>} */
const HEADINGS = {
  won: ["You won!", "Every card is home."],
  lost: ["No way forward", "No card can reach a foundation any more. Your score stands."],
  resigned: ["Game over", "Your score stands."],
};

/**
 * The game in the dialog. What Share needs is fetched early, because it must directly follow a click.
 * @type {{state: State, best: Pick<State, "score" | "moves" | "clean">, daily?: {text: string, streak: number}} | undefined}
 */
let shown;
let isFollowing = false;

/** @param {State} state */
export async function showResult(state) {
  shown = { state, best: state };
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
  showChoices(state);
  find("#result-board").hidden = true;
  find("#result-held").hidden = true;
  find("#result-challenges").replaceChildren();
  showDialog("result");
  if (document.getElementById("game-rating")) void showGameRating(state);
  if (state.race) return;
  setText("#result-rank", "");
  const mark = await showStanding("");
  if (!isFollowing) followDeal(state.deal, showNewStanding, mark);
  isFollowing = true;
}

/**
 * @param {State} state It has ended, with at least one move.
 * @param {string} name The variant's.
 */
export function shareResult(state, name) {
  const known = shown?.state.version === state.version ? shown : undefined;
  if (known?.daily) return shareText(known.daily.text);
  const { score, moves, clean } = known?.best ?? state;
  const text = `${name}: beat ${score} in ${plural(moves, "move")}${clean ? "" : " (practice)"}.`;
  return shareLink(`/deal/${state.deal}?beat=${state.game}`, text);
}

/** @param {State} state */
function showChoices({ game, status, moves, undo, solver_opens_at: opensAt }) {
  const mayReview = status !== "won" && moves > 0;
  for (const button of findAll("#result :is([data-do=undo], [data-do=take-back])")) {
    const needsSolver = button.dataset.do === "take-back";
    button.hidden = status !== "lost" || undo.length === 0 || (needsSolver && opensAt !== null);
  }
  find("#result-replay").setAttribute("href", `/game/${game}/replay`);
  for (const link of findAll("#result-analysis")) {
    link.setAttribute("href", `/game/${game}/replay#analysis`);
    link.hidden = moves === 0;
  }
  find("#result-review").setAttribute("href", `/game/${game}/replay#review`);
  find("#result-review").hidden = !mayReview || opensAt !== null;
  setText("#result-solver", mayReview && opensAt ? `The review ${describeOpening(opensAt)}` : "");
}

/** @param {string} mark A closed dialog needs none: it fetches them when it opens. */
const showNewStanding = async (mark) =>
  !find("#result").hasAttribute("open") || Boolean(await showStanding(mark));

/**
 * @param {string} mark
 * @returns {Promise<string>} The mark of the results that it showed, or "" if it could not.
 */
async function showStanding(mark) {
  const asked = shown;
  if (!asked) return "";
  const { state } = asked;
  try {
    const [standing, named, daily] = await Promise.all([
      fetchStanding(state.deal, state.game, mark),
      mark ? undefined : playerName(),
      asked.daily ?? (state.day && state.moves ? fetchDailyLine(state.game) : undefined),
    ]);
    if (asked !== shown) return "";
    const { entries, challenge, answers, held } = standing;
    asked.daily = daily;
    // A challenge link shows the game's best result, which may be a loss that was undone.
    asked.best = entries.find((entry) => entry.game === state.game) ?? state;
    if (named) setText("[data-player]", named.player ?? "");
    const streak = daily && daily.streak > 1 ? ` That is ${daily.streak} days in a row.` : "";
    setText("#result-rank", describePlace(standing, state) + streak);
    setText("#result-held", held?.reason ?? "");
    find("#result-held").hidden = held?.game !== state.game;
    const outcomes = [...(challenge ? [challenge] : []), ...answers.slice(0, ANSWERS_SHOWN)];
    find("#result-challenges").replaceChildren(...outcomes.map(outcomeItem));
    find("#result tbody").replaceChildren(...entries.map(standingRow));
    find("#result-board").hidden = entries.length === 0;
    find("#result-board .note").hidden = !entries.some((entry) => entry.clean);
    const query = answers.length ? `?beat=${state.game}` : "";
    find("#result-list").setAttribute("href", `/deal/${state.deal}${query}`);
    return standing.mark;
  } catch (error) {
    if (asked === shown && find("#result-board").hidden)
      setText("#result-rank", `Your result is saved. ${messageOf(error)}.`);
    return "";
  }
}
