/** The strip above the table: rivals' scores in a race, or the score to beat in a challenge. */

import { Countdown } from "../common/countdown.js";
import { announce, find, make, setText } from "../common/dom.js";
import { formatClock, plural } from "../common/format.js";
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
  const own = chip("You", score, score / most, `goal: ${goal} in ${plural(moves, "move")}`);
  const when = hidesCards ? "at this card" : "at the end";
  const note = clean === false ? `${when}, in practice` : when;
  const rival = chip(player, pace, pace / most, note);
  own.classList.add("own");
  showChips([own, rival]);
}

/** @param {Race} race Fills in the race's part of the result dialog. */
function showRaceOutcome(race) {
  setText("#result-rank", describeOutcome(race));
  setText("#result [data-do=rematch] span", race.rematch ? "Join the rematch" : "Rematch");
  find("#result [data-do=rematch]").hidden = race.status !== "finished";
}

/** @param {string} code */
export function followRace(code) {
  const countdown = new Countdown((seconds) => {
    setText("#clock", formatClock(seconds));
    find("#clock").classList.toggle("urgent", seconds <= 60);
    if (seconds === 60 || seconds === 10) announce(`${seconds} seconds left.`);
  });
  let leader = "";

  /** @param {Race} race */
  function show(race) {
    const most = Math.max(13, ...race.players.map((racer) => racer.score));
    const chips = race.players.map((racer) => {
      const note = describeRacer(racer).replace("Playing", "").toLowerCase();
      const item = chip(racer.mine ? "You" : racer.player, racer.score, racer.score / most, note);
      item.classList.toggle("idle", note !== "");
      item.classList.toggle("own", racer.mine);
      if (racer.computer) {
        item.classList.add("computer");
        const short = make("b", { "aria-hidden": "true" }, `L${racer.computer}`);
        item.prepend(computerIcon(), short);
      }
      return item;
    });
    showChips(chips);
    const [first, second] = race.players;
    if (second?.rank !== 1 && first.player !== leader) {
      leader = first.player;
      announce(first.mine ? "You lead." : `${isolated(leader)} leads with ${first.score}.`);
    }
    if (race.status === "running") countdown.to(Number(race.ends_at), race.now);
    else countdown.stop();
    showRaceOutcome(race);
  }

  new Connection(`/ws/races/${code}`, {
    received: (/** @type {Race | Refusal} */ message) => message.type === "race" && show(message),
  });
}
