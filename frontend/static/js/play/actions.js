/** What the table's buttons and shortcut keys do. */

import { messageOf } from "../common/api.js";
import { confirmed, openDialog, showDialog } from "../common/dialogs.js";
import { announce } from "../common/dom.js";
import { _, ngettext } from "../common/language.js";
import { changeSettings, settings } from "../common/settings.js";
import { shareLink } from "../common/share.js";
import { toast } from "../common/toast.js";
import { contestOf } from "../engine/contest.js";
import { agreesToReopen } from "../fair_play/warnings.js";
import { showMovable } from "../hints/movable.js";
import { setUpPause } from "../live/pause.js";
import { enterRace } from "../races/api.js";
import { describeStatus } from "./announcements.js";
import { setWatchable } from "./api.js";
import { showUnseen, showWaste } from "./panels.js";
import { shareResult } from "./result.js";

/** @import {HintController} from "../hints/controller.js" */
/** @import {GameTable} from "./table.js" */

/**
 * @param {GameTable} table
 * @param {() => void} dealAgain Leaves for a new game on the same deal.
 * @returns {Record<string, (control?: HTMLElement) => unknown>}
 */
export function tableActions(table, dealAgain) {
  const { session, queue, rules } = table;
  const contest = contestOf(session.state);

  /** @param {(hints: HintController, control?: HTMLElement) => unknown} ask */
  const help = (ask) => (/** @type {HTMLElement | undefined} */ control) => {
    if (table.isLocal) return toast(_("Hints need the site, so they wait until you are online."));
    if (table.hints) return ask(table.hints, control);
    const isRace = contest?.kind === "race";
    return toast(
      isRace ? _("There is no help in a race.") : _("There is no help in a tournament."),
    );
  };
  const askSolver = help((hints) => hints.solverHint());

  async function undo() {
    openDialog()?.close();
    // The queue itself asks before it undoes a move that may have shown a card.
    const isAtStake = session.state.costs.undo && !queue.isPlaying && queue.undoReveals === false;
    if (!isAtStake || (await agreesToReopen())) queue.undo();
  }

  async function resign() {
    if (!queue.isPlaying) return;
    const score = rules.score(session.position);
    const text =
      contest?.kind === "tournament"
        ? ngettext(
            "It counts in the tournament as it stands, with %(count)s card. You cannot play this deal again.",
            "It counts in the tournament as it stands, with %(count)s cards. You cannot play this deal again.",
            score,
          )
        : ngettext(
            "Your score of %(count)s card stands. This cannot be undone.",
            "Your score of %(count)s cards stands. This cannot be undone.",
            score,
          );
    const words = { title: _("End this game?"), text, yes: _("End game"), no: _("Keep playing") };
    if (await confirmed(words)) queue.resign();
  }

  async function restart() {
    if (queue.isPlaying && session.forecast.version > 0) {
      const text = _("This game ends with its score. You get the same cards again, as practice.");
      if (
        !(await confirmed({
          title: _("Restart this deal?"),
          text,
          yes: _("Restart"),
          no: _("Keep playing"),
        }))
      )
        return;
      queue.resign();
      await table.settled();
    }
    dealAgain();
  }

  function share() {
    const { deal, status, moves } = session.state;
    const game = rules.variant.title;
    if (contest?.kind === "race")
      return shareLink(contest.path, _("Follow this %(game)s race.", { game }));
    if (contest) return shareLink(contest.path, _("Follow this %(game)s tournament.", { game }));
    if (status === "playing" || moves === 0)
      return shareLink(`/deal/${deal}`, _("Play this %(game)s deal with me.", { game }));
    return shareResult(session.state, game);
  }

  async function toggleWatching() {
    const { game, watchable } = session.state;
    try {
      session.receive(await setWatchable(game, !watchable));
    } catch (error) {
      return toast(`${messageOf(error)}.`);
    }
    if (watchable) return toast(_("Nobody else can watch now."));
    return shareLink(`/game/${game}`, _("Watch me play %(game)s.", { game: rules.variant.title }));
  }

  return {
    resign,
    restart,
    pause: setUpPause(table),
    share,
    watchable: toggleWatching,
    rematch: () => enterRace(`/${session.state.race}/rematch`),
    undo,
    hint: help((hints, control) => hints.hint(Boolean(control))),
    "solver-hint": askSolver,
    "show-win": askSolver,
    movable: () => queue.runInOrder(() => showMovable(table)),
    verdict: help((hints) => hints.showVerdict()),
    "take-back": help((hints) => hints.takeBack()),
    dismiss: () => table.hints?.dismiss(),
    redo: () => queue.redo(),
    finish: () => queue.finish(),
    ...(rules.hasStock && {
      draw: () => queue.runInOrder(() => table.input.select("stock")),
    }),
    ...(rules.hasWaste && { waste: () => showWaste(session.position) }),
    ...(rules.hidesCards && { unseen: () => showUnseen(rules, session.position) }),
    result: () => table.showResult(),
    status: () => announce(describeStatus(rules, session.state)),
    keys: () => showDialog("keys"),
    mute() {
      changeSettings({ sound: !settings.sound });
      toast(settings.sound ? _("Sound is on.") : _("Sound is off."));
    },
  };
}
