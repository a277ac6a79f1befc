/** The page where a game is played. */

import { codeOf, messageOf } from "../common/api.js";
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
import { asOneGuest, prepareForOffline } from "../offline/boot.js";
import { canPlayOffline } from "../offline/offers.js";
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
  "very hard": [_("Winnable, very hard"), _("This deal can be won. Difficulty: very hard.")],
};

/** @type {{variant: Variant, now: number, state?: State, start?: Record<string, string | boolean>}} */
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
function describe(state) {
  setText("[data-deal-label]", dealLabel(state));
  if (!state.tournament) showDifficulty(state);
  for (const link of findAll("[data-deal-link]")) link.setAttribute("href", `/deal/${state.deal}`);
  const next = state.game ? `/game/${state.game}` : location.pathname;
  for (const link of findAll("[data-back-link]"))
    /** @type {HTMLAnchorElement} */ (link).search = `?next=${next}`;
}

/**
 * @param {GameTable} table
 * @param {() => void} [dealAgain]
 */
function play(table, dealAgain = () => dealAgainOnline(table)) {
  const { session } = table;
  describe(session.state);
  const actions = tableActions(table, dealAgain);
  const invitation = _("Watch me play %(game)s.", { game: rules.variant.title });
  onActions({
    ...actions,
    "watch-link": () => shareLink(`/game/${session.state.game}`, invitation),
  });
  setUpAutoPlay(table);
  listenToKeys(table, actions);
  addEventListener("renamed", () => table.queue.isPlaying || table.showResult());
  if (session.forecast.version === 0) {
    board.deal();
    if (!session.state.race) offerIntro();
  }
}

/** @param {GameTable} table */
const dealAgainOnline = ({ session }) => location.assign(`/deal/${session.state.deal}/play`);

/** @param {State} state */
function playOnline(state) {
  play(new GameTable(board, rules, state, setup.now));
  if (lobby && !contestOf(state))
    void import("../races/waiting.js").then(({ waitAtTable }) => waitAtTable(lobby));
  prepareForOffline(rules.variant.id);
}

async function playOffline() {
  const { openGame, playUntilUploaded, restart } = await import("../offline/table.js");
  const local = await openGame(rules.variant);
  if (!local) return;
  const table = new GameTable(board, rules, local.state, Date.now() / 1000, local);
  play(table, () => (table.isLocal ? restart(local.game.deal) : dealAgainOnline(table)));
  playUntilUploaded(local, table, describe);
}

/** @param {Record<string, string | boolean>} which */
async function start(which) {
  let state;
  try {
    const dealt = asOneGuest("shared", () => startGame(which));
    const mayWait = which.winnable || which.daily;
    state = await (mayWait ? showSearchUntil(rules.variant.id, dealt) : dealt);
  } catch (error) {
    setText("#failed-reason", `${messageOf(error)}.`);
    find("#failed-offline").hidden = !(
      canPlayOffline() && ["", "unavailable"].includes(codeOf(error))
    );
    showDialog("failed");
    return;
  }
  history.replaceState(null, "", `/game/${state.game}`);
  playOnline(state);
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
if (setup.state) playOnline(setup.state);
else if (setup.start) void start(setup.start);
else void playOffline();
