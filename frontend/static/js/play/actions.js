/** What the table's buttons and shortcut keys do. */

import { messageOf } from "../common/api.js";
import { confirmed, openDialog, showDialog } from "../common/dialogs.js";
import { say } from "../common/dom.js";
import { counted } from "../common/format.js";
import { changeSettings, settings } from "../common/settings.js";
import { shareLink, shareText } from "../common/share.js";
import { toast } from "../common/toast.js";
import { agreesToReopen, wasReviewed } from "../fair_play/warnings.js";
import { enterRace } from "../races/api.js";
import { describeStatus } from "./announcements.js";
import { setWatchable } from "./api.js";
import { showUnseen, showWaste } from "./panels.js";
import { dailyLine } from "./result.js";

/** @import {GameTable} from "./table.js" */

/**
 * @param {GameTable} table
 * @returns {Record<string, (control?: HTMLElement) => unknown>}
 */
export function tableActions(table) {
  const { session, dealer, rules, adviser } = table;
  const noHelp = () => toast("The solver gives no help in a race.");

  async function undo() {
    const { game, clean } = session.state;
    openDialog()?.close();
    const isAtStake = clean && !dealer.isPlaying && dealer.canUndo && wasReviewed(game);
    if (!isAtStake || (await agreesToReopen())) dealer.undo();
  }

  async function resign() {
    if (!dealer.isPlaying) return;
    const text = `Your score of ${rules.score(session.position)} stands. This cannot be undone.`;
    const words = { title: "End this game?", text, yes: "End game", no: "Keep playing" };
    if (await confirmed(words)) dealer.resign();
  }

  async function restart() {
    if (dealer.isPlaying && session.forecast.version > 0) {
      const text =
        "This game ends with its score. You get the same cards again, in a game that is not clean.";
      if (
        !(await confirmed({
          title: "Restart this deal?",
          text,
          yes: "Restart",
          no: "Keep playing",
        }))
      )
        return;
      dealer.resign();
      await table.settled();
    }
    location.assign(`/deal/${session.state.deal}/play`);
  }

  function share() {
    const { game, deal, race, status, score, moves } = session.state;
    const { name } = rules.variant;
    if (race) return shareLink(`/race/${race}`, `Follow this ${name} race.`);
    if (status === "playing" || moves === 0)
      return shareLink(`/deal/${deal}`, `Play this ${name} deal with me.`);
    if (dailyLine) return shareText(dailyLine);
    return shareLink(
      `/deal/${deal}?beat=${game}`,
      `${name}: beat ${score} in ${counted(moves, "move")}.`,
    );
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
    share,
    watchable: toggleWatching,
    rematch: () => enterRace(`/${session.state.race}/rematch`),
    draw: () => dealer.inTurn(() => table.hand.choose("stock")),
    undo,
    hint: (control) => (adviser ? adviser.hint(Boolean(control)) : noHelp()),
    verdict: () => (adviser ? adviser.judge() : noHelp()),
    "take-back": () => (adviser ? adviser.takeBack() : noHelp()),
    dismiss: () => adviser?.dismiss(),
    redo: () => dealer.redo(),
    finish: () => dealer.finish(),
    waste: () => showWaste(session.position),
    unseen: () => showUnseen(rules, session.position),
    result: () => table.showResult(),
    status: () => say(describeStatus(session.state)),
    keys: () => showDialog("keys"),
    mute() {
      changeSettings({ sound: !settings.sound });
      toast(settings.sound ? "Sound is on." : "Sound is off.");
    },
  };
}
