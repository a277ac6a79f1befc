/** The strip above the table: rivals' scores in a race, or the score to beat in a challenge. */

import { Countdown } from "../common/countdown.js";
import { announce, find, make, setText } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { Connection } from "../live/connection.js";
import { computerIcon } from "./computers.js";
import { describeOutcome, describeRacer, isolated } from "./text.js";

/** @import {Challenge, Race, Refusal} from "../common/types.js" */

/**
 * @param {string} name
 * @param {number} score
 * @param {number} share How full its bar is.
 * @param {string} [note]
 */
function chip(name, score, share, note = "") {
  const parts = [make("bdi", {}, name), make("small", {}, note), make("strong", {}, String(score))];
  const item = make("li", {}, ...parts);
  item.style.setProperty("--share", String(Math.min(1, share)));
  return item;
}

/** @param {HTMLElement[]} chips */
function showChips(chips) {
  const strip = find("#rivals");
  strip.replaceChildren(...chips);
  strip.hidden = false;
}

/**
 * @param {Challenge} challenge
 * @param {number} score
 * @param {boolean} hidesCards If the game does not, `pace` is the rival's final score.
 */
export function showChallenge({ player, score: goal, moves, clean, pace }, score, hidesCards) {
  const most = Math.max(1, goal);
  const aim = ngettext(
    "goal: %(goal)s in %(count)s move",
    "goal: %(goal)s in %(count)s moves",
    moves,
    { goal },
  );
  const own = chip(_("You"), score, score / most, aim);
  const [ranked, practice] = hidesCards
    ? [_("at this card"), _("at this card, in practice")]
    : [_("at the end"), _("at the end, in practice")];
  const note = clean === false ? practice : ranked;
  const rival = chip(player, pace, pace / most, note);
  own.classList.add("own");
  showChips([own, rival]);
}

/** @param {Race} race Fills in the race's part of the result dialog. */
function showRaceOutcome(race) {
  setText("#result-rank", describeOutcome(race));
  setText("#result [data-do=rematch] span", race.rematch ? _("Join the rematch") : _("Rematch"));
  find("#result [data-do=rematch]").hidden = race.status !== "finished";
}

/** @param {string} code */
export function followRace(code) {
  const countdown = new Countdown((seconds) => {
    setText("#clock", formatClock(seconds));
    find("#clock").classList.toggle("urgent", seconds <= 60);
    if (seconds === 60 || seconds === 10)
      announce(ngettext("%(count)s second left.", "%(count)s seconds left.", seconds));
  });
  let leader = "";

  /** @param {Race} race */
  function show(race) {
    const most = Math.max(13, ...race.players.map((racer) => racer.score));
    const chips = race.players.map((racer) => {
      const note =
        racer.status === "playing" && racer.present ? "" : describeRacer(racer).toLowerCase();
      const item = chip(
        racer.mine ? _("You") : racer.player,
        racer.score,
        racer.score / most,
        note,
      );
      item.classList.toggle("idle", note !== "");
      item.classList.toggle("own", racer.mine);
      if (racer.computer) {
        item.classList.add("computer");
        const level = pgettext("a computer’s level, very short", "L%(level)s", {
          level: racer.computer,
        });
        item.prepend(computerIcon(), make("b", { "aria-hidden": "true" }, level));
      }
      return item;
    });
    showChips(chips);
    const [first, second] = race.players;
    if (second?.rank !== 1 && first.player !== leader) {
      leader = first.player;
      announce(
        first.mine
          ? _("You lead.")
          : _("%(name)s leads with %(score)s.", { name: isolated(leader), score: first.score }),
      );
    }
    if (race.status === "running") countdown.to(Number(race.ends_at), race.now);
    else countdown.stop();
    showRaceOutcome(race);
  }

  new Connection(`/ws/races/${code}`, {
    received: (/** @type {Race | Refusal} */ message) => message.type === "race" && show(message),
  });
}
