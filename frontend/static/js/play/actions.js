/** What the table's buttons and shortcut keys do. */

import { messageOf } from "../common/api.js";
import { confirmed, openDialog, showDialog } from "../common/dialogs.js";
import { announce } from "../common/dom.js";
import { plural } from "../common/format.js";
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

/** @import {GameTable} from "./table.js" */

/**
 * @param {GameTable} table
 * @returns {Record<string, (control?: HTMLElement) => unknown>}
 */
export function tableActions(table) {
  const { session, queue, rules, hints } = table;
  const contest = contestOf(session.state);
  const refuseHelp = () => contest && toast(`There is no help in a ${contest.kind}.`);
  const askSolver = () => (hints ? hints.solverHint() : refuseHelp());

  async function undo() {
    openDialog()?.close();
    // The queue itself asks before it undoes a move that may have shown a card.
    const isAtStake = session.state.costs.undo && !queue.isPlaying && queue.undoReveals === false;
    if (!isAtStake || (await agreesToReopen())) queue.undo();
  }

  async function resign() {
    if (!queue.isPlaying) return;
    const cards = plural(rules.score(session.position), "card");
    const text =
      contest?.kind === "tournament"
        ? `It counts in the tournament as it stands, with ${cards}. You cannot play this deal again.`
        : `Your score of ${cards} stands. This cannot be undone.`;
    const words = { title: "End this game?", text, yes: "End game", no: "Keep playing" };
    if (await confirmed(words)) queue.resign();
  }

  async function restart() {
    if (queue.isPlaying && session.forecast.version > 0) {
      const text = "This game ends with its score. You get the same cards again, as practice.";
      if (
        !(await confirmed({
          title: "Restart this deal?",
          text,
          yes: "Restart",
          no: "Keep playing",
        }))
      )
        return;
      queue.resign();
      await table.settled();
    }
    location.assign(`/deal/${session.state.deal}/play`);
  }

  function share() {
    const { deal, status, moves } = session.state;
    const { name } = rules.variant;
    if (contest) return shareLink(contest.path, `Follow this ${name} ${contest.kind}.`);
    if (status === "playing" || moves === 0)
      return shareLink(`/deal/${deal}`, `Play this ${name} deal with me.`);
    return shareResult(session.state, name);
  }

  async function toggleWatching() {
    const { game, watchable } = session.state;
    try {
      session.receive(await setWatchable(game, !watchable));
    } catch (error) {
      return toast(`${messageOf(error)}.`);
    }
    if (watchable) return toast("Nobody else can watch now.");
    return shareLink(`/game/${game}`, `Watch me play ${rules.variant.name}.`);
  }

  return {
    resign,
    restart,
    pause: setUpPause(table),
    share,
    watchable: toggleWatching,
    rematch: () => enterRace(`/${session.state.race}/rematch`),
    undo,
    hint: (control) => (hints ? hints.hint(Boolean(control)) : refuseHelp()),
    "solver-hint": askSolver,
    "show-win": askSolver,
    movable: () => queue.runInOrder(() => showMovable(table)),
    verdict: () => (hints ? hints.showVerdict() : refuseHelp()),
    "take-back": () => (hints ? hints.takeBack() : refuseHelp()),
    dismiss: () => hints?.dismiss(),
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
      toast(settings.sound ? "Sound is on." : "Sound is off.");
    },
  };
}
