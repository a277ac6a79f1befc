/** The page where a puzzle is played. */

import { messageOf } from "../common/api.js";
import { confirmed, showDialog } from "../common/dialogs.js";
import { announce, find, onActions, pageData, setText } from "../common/dom.js";
import { _, pgettext } from "../common/language.js";
import { changeSettings, settings } from "../common/settings.js";
import "../common/settings_form.js";
import { shareLink } from "../common/share.js";
import { toast } from "../common/toast.js";
import { Rules } from "../engine/rules.js";
import { describeStatus } from "../play/announcements.js";
import { setUpBoard } from "../play/board_setup.js";
import { listenToKeys } from "../play/keyboard.js";
import { showWaste } from "../play/panels.js";
import { giveUp, goToNextPuzzle } from "./api.js";
import { SolutionPlayer } from "./solution.js";
import { PuzzleTable } from "./table.js";
import { describePuzzle } from "./text.js";
import { showWholeWaste } from "./whole_waste.js";

/** @import {Position, Variant} from "../common/types.js" */
/** @import {PuzzleState} from "./api.js" */

/** @type {{variant: Variant, start: Position, state: PuzzleState}} */
const setup = pageData("setup");
const rules = new Rules(setup.variant);
const table = new PuzzleTable(setUpBoard(rules, setup.state), rules, setup.state);
const { connection, queue, session } = table;
const solution = new SolutionPlayer(table);
const unfinished = document.getElementById("unfinished");
const rulesInBrief = /** @type {HTMLTemplateElement} */ (find("#rules-in-brief")).content;

const isRated = () => connection.latest.attempt === "open";
/** Whether the player has yet to move on from the result of their first attempt. */
let isNews = isRated();

function render() {
  const state = connection.latest;
  const { status, moves } = session.forecast;
  const isWinning = status === "won" || table.isFinishing || state.finish.length > 0;
  const hasUnfinished = Boolean(unfinished) && isRated() && moves === 0;
  const { shown } = solution;
  const { tone, heading, text } = describePuzzle({
    state,
    table: status === "lost" ? "lost" : isWinning ? "winning" : "playing",
    isNews,
    // Those of a two-way game are too long for the bar. Its board has signs, and the menu has them.
    rules: rules.isTwoWay ? "" : (rulesInBrief.textContent?.trim() ?? ""),
    hasUnfinished,
    solution: shown && { reason: shown.reason, move: moves, of: shown.routine_after },
  });
  find("#puzzle-bar").dataset.tone = tone;
  setText("#puzzle-heading", heading);
  setText("#puzzle-text", text);
  setText("#puzzle-rating", state.rating);
  setText("#own-rating", `${state.player.rating}${state.player.provisional ? "?" : ""}`);
  setText(
    "[data-do=pause]",
    solution.isRunning ? pgettext("verb", "Pause") : pgettext("playback", "Play"),
  );
  if (unfinished) unfinished.hidden = !hasUnfinished;
  const canPause = Boolean(shown) && moves < (shown?.routine_after ?? 0);
  showButtons({
    "give-up": isRated(),
    retry: !isRated(),
    solution: !isRated() && !canPause,
    pause: canPause,
    next: !isRated(),
  });
  find("[data-do=undo]").ariaDisabled = String(!queue.canUndo);
  find("[data-do=redo]").ariaDisabled = String(!queue.canRedo);
  find("#table").dataset.version = session.isSettled ? String(session.state.version) : "";
}

/** @param {Record<string, boolean>} shown If the button with the focus goes, another takes it. */
function showButtons(shown) {
  const focused = document.activeElement;
  for (const [action, isShown] of Object.entries(shown)) {
    find(`[data-do=${action}]`).hidden = !isShown;
  }
  if (focused instanceof HTMLElement && focused.matches("#puzzle-bar [hidden]")) {
    find(`[data-do=${shown.pause ? "pause" : "solution"}]`).focus();
  }
}

/**
 * Asks before it fails the first attempt.
 * @param {string} title
 * @param {string} yes
 * @returns {Promise<boolean>} Whether the attempt is now settled.
 */
async function endRatedAttempt(title, yes) {
  const text = _("Your first attempt then counts as failed. You can go on as practice.");
  if (!(await confirmed({ title, text, yes, no: _("Keep trying") }))) return false;
  const { attempt, rating_change, rating, player } = await giveUp(setup.state.puzzle);
  connection.latest = { ...connection.latest, attempt, rating_change, rating, player };
  table.update();
  return true;
}

/** @param {() => Promise<unknown>} action */
const reportingErrors = (action) => () => action().catch((error) => toast(`${messageOf(error)}.`));

const actions = {
  undo: reportingErrors(async () => {
    if (!queue.canUndo) return;
    if (!isRated()) queue.undo();
    else if (await endRatedAttempt(_("Undo this move?"), pgettext("confirmation", "Undo"))) {
      queue.undo();
      isNews = true;
      render();
    }
  }),
  "give-up": reportingErrors(() => endRatedAttempt(_("Give up?"), _("Give up"))),
  async retry() {
    solution.close();
    await table.halt();
    isNews = false;
    connection.restart(setup.start, []);
  },
  solution: reportingErrors(async () => {
    await solution.show(setup.start);
    isNews = false;
  }),
  pause: () => (solution.isRunning ? solution.pause() : solution.run()),
  next: goToNextPuzzle,
  redo: () => queue.redo(),
  waste: () => showWaste(session.position),
  share: () =>
    shareLink(
      location.pathname,
      _("Can you win this %(game)s puzzle?", { game: rules.variant.title }),
    ),
  status: () => announce(describeStatus(rules, session.state)),
  keys: () => showDialog("keys"),
  mute() {
    changeSettings({ sound: !settings.sound });
    toast(settings.sound ? _("Sound is on.") : _("Sound is off."));
  },
};

table.addEventListener("changed", render);
table.addEventListener("played", () => {
  if (connection.latest.attempt === "failed") isNews = false;
});
// Back must not show an attempt as it was before it was settled.
addEventListener("pageshow", (event) => event.persisted && location.reload());
onActions(actions);
listenToKeys(table, actions);
showWholeWaste(table.board, rules, setup.start);
render();
