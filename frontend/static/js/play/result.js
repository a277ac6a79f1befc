/** The dialog at the end of a game: the result, how it ranks on the deal, and any challenge. */

import { messageOf } from "../common/api.js";
import { showWhen } from "../common/conditions.js";
import { showDialog } from "../common/dialogs.js";
import { find, setText } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _, ngettext } from "../common/language.js";
import { shareLink, shareText } from "../common/share.js";
import { fetchDailyLine } from "../daily/api.js";
import { contestOf, hasClosed } from "../engine/contest.js";
import { describeOpening } from "../fair_play/warnings.js";
import { playerName } from "../players/name.js";
import { fetchStanding, outcomeItem, standingRow } from "../rankings/leaderboard.js";
import { followDeal } from "../rankings/live_results.js";
import { describePlace } from "../rankings/text.js";
import { showGameRating } from "../ratings/game_rating.js";
import { headline } from "../ratings/text.js";

/** @import {State} from "../common/types.js" */
/** @import {Rules} from "../engine/rules.js" */

const ANSWERS_SHOWN = 3;
const REPLAY_LINKS = {
  "result-replay": "",
  "result-analysis": "#analysis",
  "result-review": "#review",
};

/**
 * The game in the dialog. What Share needs is fetched early, because it must directly follow a click.
 * @type {{state: State, best: Pick<State, "score" | "moves" | "clean">, daily?: {text: string, streak: number}} | undefined}
 */
let shown;
let isFollowing = false;

/**
 * @param {State} state
 * @param {Rules} rules
 * @param {number} now The server's time.
 */
export async function showResult(state, rules, now) {
  const cards = rules.variant.goal;
  shown = { state, best: state };
  const { tournament, score, moves } = state;
  const isLocal = state.game === "";
  // Until a tournament closes, even its players get no par, analysis, replay or list of the deal.
  const isOpen = !isLocal && (!tournament || hasClosed(tournament, now));
  setText("#result-title", headline(state, cards));
  setText("#result-score", score);
  find("#score-bar").style.setProperty("--at", String(score / cards));
  setText("#result-reason", describeEnding(rules, state, isOpen));
  setText("#result-moves", ngettext("%(count)s move", "%(count)s moves", moves));
  setText("#result-time", state.offline ? _("Played offline") : formatClock(state.seconds));
  setText("#result-kind", state.clean && !state.number ? _("Ranked") : _("Practice"));
  showChoices(state, isOpen);
  find("#result-board").hidden = true;
  find("#result-held").hidden = true;
  find("#result-challenges").replaceChildren();
  if (tournament) setText("#result-rank", describeProgress(tournament, isOpen));
  if (isLocal)
    setText(
      "#result-rank",
      moves ? _("This game stays on your device until it can be uploaded.") : "",
    );
  showDialog("result");
  if (isOpen && moves && document.getElementById("game-rating")) void showGameRating(state, cards);
  if (isLocal || contestOf(state)) return;
  setText("#result-rank", "");
  const mark = await showStanding("");
  if (!isFollowing) followDeal(state.deal, showNewStanding, mark);
  isFollowing = true;
}

/**
 * The end of a contest resigns its games, which a state does not tell from the player's own choice.
 * @param {Rules} rules
 * @param {State} state
 * @param {boolean} isClosed
 */
function describeEnding({ variant, isPlain }, { status, moves, race, tournament }, isClosed) {
  if (status === "resigned" && race) return _("Your race is over.");
  if (status === "resigned" && tournament && isClosed)
    return _("The tournament has closed, and this game counts as it stood.");
  if (!moves && !tournament) return _("A game with no move does not count.");
  if (status === "resigned") return _("You ended the game here.");
  if (variant.clears_columns)
    return status === "won" ? _("The table is clear.") : _("No other card can be cleared.");
  if (status === "won") return _("Every card is home.");
  return isPlain
    ? _("No other card can reach a foundation.")
    : _("No move makes progress any more.");
}

/**
 * @param {NonNullable<State["tournament"]>} tournament
 * @param {boolean} isClosed
 */
function describeProgress({ deal, deals }, isClosed) {
  const values = { place: deal, deals };
  if (isClosed) return _("That was deal %(place)s of %(deals)s. The standings are final.", values);
  const next =
    deal < deals
      ? _("Deal %(place)s of %(deals)s is done.", values)
      : _("That was your last deal.");
  return `${next} ` + _("Par and the replays open when the tournament closes.");
}

/**
 * @param {State} state It has ended, with at least one move.
 * @param {string} name The variant's.
 */
export function shareResult(state, name) {
  const known = shown?.state.version === state.version ? shown : undefined;
  if (known?.daily) return shareText(known.daily.text);
  const { score, moves, clean } = known?.best ?? state;
  const text = clean
    ? ngettext(
        "%(game)s: beat %(score)s in %(count)s move.",
        "%(game)s: beat %(score)s in %(count)s moves.",
        moves,
        { game: name, score },
      )
    : ngettext(
        "%(game)s: beat %(score)s in %(count)s move (practice).",
        "%(game)s: beat %(score)s in %(count)s moves (practice).",
        moves,
        { game: name, score },
      );
  return shareLink(`/deal/${state.deal}?beat=${state.game}`, text);
}

/**
 * @param {State} state
 * @param {boolean} isOpen The deal is not held by a tournament.
 */
function showChoices({ game, status, moves, undo, tournament, solver_opens_at: opensAt }, isOpen) {
  const mayReview = isOpen && status !== "won" && moves > 0;
  const mayUndo = status === "lost" && undo.length > 0;
  const hasMoreDeals = tournament && !isOpen && tournament.deal < tournament.deals;
  showWhen(find("#result"), {
    open: isOpen,
    moved: moves > 0,
    rated: isOpen && moves > 0,
    solver: isOpen && moves > 0 && !opensAt,
    review: mayReview && !opensAt,
    undo: mayUndo,
    "take-back": mayUndo && isOpen && !opensAt,
    "more-deals": hasMoreDeals,
  });
  document.getElementById("result-standings")?.classList.toggle("primary", !hasMoreDeals);
  for (const [id, part] of Object.entries(REPLAY_LINKS))
    document.getElementById(id)?.setAttribute("href", `/game/${game}/replay${part}`);
  // With no hidden card, the analysis would give away as much as the review.
  const hasSolvedAnalysis = moves > 0 && document.querySelector("#result [data-when=solver]");
  const waiting = hasSolvedAnalysis ? "analysis" : mayReview && "review";
  setText("#result-solver", waiting && opensAt ? describeOpening(waiting, opensAt) : "");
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
    const streak =
      daily && daily.streak > 1
        ? " " +
          ngettext(
            "That is %(count)s day in a row.",
            "That is %(count)s days in a row.",
            daily.streak,
          )
        : "";
    setText("#result-rank", describePlace(standing, state) + streak);
    setText("#result-held", held?.reason ?? "");
    find("#result-held").hidden = held?.game !== state.game;
    const outcomes = [...(challenge ? [challenge] : []), ...answers.slice(0, ANSWERS_SHOWN)];
    find("#result-challenges").replaceChildren(...outcomes.map(outcomeItem));
    find("#result tbody").replaceChildren(...entries.map(standingRow));
    // A list of the player alone says nothing new.
    find("#result-board").hidden = entries.every((entry) => entry.mine);
    find("#result-board .note").hidden = !entries.some((entry) => entry.clean);
    const query = answers.length ? `?beat=${state.game}` : "";
    find("#result-list").setAttribute("href", `/deal/${state.deal}${query}`);
    return standing.mark;
  } catch (error) {
    if (asked === shown && !find("#result-rank").textContent)
      setText("#result-rank", _("Your result is saved.") + ` ${messageOf(error)}.`);
    return "";
  }
}
