/** The page where a game is played. */

import { messageOf } from "../common/api.js";
import { showDialog } from "../common/dialogs.js";
import { find, findAll, onActions, pageData, setText } from "../common/dom.js";
import { formatDay } from "../common/format.js";
import { _, pgettext } from "../common/language.js";
import { settings, watchSettings } from "../common/settings.js";
import "../common/settings_form.js";
import { shareLink } from "../common/share.js";
import { showSearchUntil } from "../deals/search_notice.js";
import { contestOf } from "../engine/contest.js";
import { Rules } from "../engine/rules.js";
import { playerName } from "../players/name.js";
import { awaitedLobby } from "../races/warm_up.js";
import { tableActions } from "./actions.js";
import { startGame } from "./api.js";
import { setUpAutoPlay } from "./auto_play.js";
import { emptyPosition, setUpBoard } from "./board_setup.js";
import { offerIntro } from "./intro.js";
import { listenToKeys } from "./keyboard.js";
import { GameTable } from "./table.js";

/** @import {State, Variant} from "../common/types.js" */

/** @type {Record<string, string[]>} In brief, and in whole. */
const PROSPECTS = {
  easy: [_("Winnable, easy"), _("This deal can be won. Difficulty: easy.")],
  moderate: [_("Winnable, moderate"), _("This deal can be won. Difficulty: moderate.")],
  hard: [_("Winnable, hard"), _("This deal can be won. Difficulty: hard.")],
};

/** @type {{variant: Variant, now: number, state?: State, start: Record<string, string | boolean>}} */
const setup = pageData("setup");
const rules = new Rules(setup.variant);
const lobby = awaitedLobby();
const board = setUpBoard(rules, setup.state ?? emptyPosition(rules));

/** @param {State} state */
function dealLabel({ race, tournament, day, number, deal }) {
  if (race) return pgettext("noun", "Race");
  if (tournament)
    return _("Deal %(place)s of %(deals)s", { place: tournament.deal, deals: tournament.deals });
  if (day) return _("Daily deal %(day)s", { day: formatDay(day) });
  return number
    ? _("Deal #%(number)s", { number })
    : _("Deal %(code)s", { code: deal.slice(0, 4).toUpperCase() });
}

/** @param {State} state */
function showDifficulty({ winnable, difficulty, number }) {
  if (!winnable) return;
  const [brief, whole] = PROSPECTS[difficulty ?? ""] ?? [_("Winnable"), _("This deal can be won.")];
  const practice = _("Its number is public, so this game is practice.");
  setText("[data-prospects]", number ? `· ${brief} · ` + _("Practice") : `· ${brief}`);
  setText("#menu-prospects", number ? `${whole} ${practice}` : whole);
}

/** @param {State} state */
function play(state) {
  setText("[data-deal-label]", dealLabel(state));
  if (!state.tournament) showDifficulty(state);
  for (const link of findAll("[data-deal-link]")) link.setAttribute("href", `/deal/${state.deal}`);
  for (const link of findAll("[data-back-link]")) {
    link.setAttribute("href", `${link.getAttribute("href")}?next=/game/${state.game}`);
  }
  const table = new GameTable(board, rules, state, setup.now);
  const actions = tableActions(table);
  onActions({
    ...actions,
    "watch-link": () =>
      shareLink(`/game/${state.game}`, _("Watch me play %(game)s.", { game: rules.variant.title })),
  });
  setUpAutoPlay(table);
  if (lobby && !contestOf(state))
    void import("../races/waiting.js").then(({ waitAtTable }) => waitAtTable(lobby));
  listenToKeys(table, actions);
  addEventListener("renamed", () => table.queue.isPlaying || table.showResult());
  if (table.session.forecast.version === 0) {
    board.deal();
    if (!state.race) offerIntro();
  }
}

async function start() {
  let state;
  try {
    const dealt = startGame(setup.start);
    const mayWait = setup.start.winnable || setup.start.daily;
    state = await (mayWait ? showSearchUntil(rules.variant.id, dealt) : dealt);
  } catch (error) {
    setText("#failed-reason", `${messageOf(error)}.`);
    showDialog("failed");
    return;
  }
  history.replaceState(null, "", `/game/${state.game}`);
  play(state);
  // A first game has just made this visitor a guest.
  playerName().then(
    ({ player }) => setText("[data-player]", player ?? ""),
    () => {},
  );
}

watchSettings(() => {
  find("#table").classList.toggle("hide-score", settings.hideScore);
  // A race's clock counts down to its end, which a player must be able to see.
  find("#table").classList.toggle("hide-clock", settings.hideClock && !setup.state?.race);
});
onActions({ reload: () => location.reload() });
if (setup.state) play(setup.state);
else void start();
