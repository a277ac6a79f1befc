/** The rows of a race's list of players. */

import { make } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { computerIcon } from "./computers.js";
import { describeRacer } from "./text.js";

/** @import {Race, Racer} from "../common/types.js" */

/**
 * @param {Race} race
 * @param {Racer} racer
 */
export function rosterRow(race, racer) {
  const isOver = race.status === "finished";
  const change = racer.rating_change;
  const notes = [
    racer.mine && "You",
    race.status === "waiting" && racer.host && "Host",
    isOver
      ? racer.score > 0 && `reached at ${formatClock(racer.scored_after)}`
      : describeRacer(racer),
    change !== null && `rating ${change < 0 ? "−" : "+"}${Math.abs(change)}`,
  ];
  const name = make(
    "strong",
    {},
    make("bdi", racer.mine ? { "data-player": "" } : {}, racer.player),
  );
  if (racer.computer) name.prepend(computerIcon());
  const row = make(
    "li",
    { "data-seat": String(racer.seat), class: racer.mine ? "mine" : "" },
    make("span", { class: "seat" }, racer.rank ? String(racer.rank) : ""),
    make("span", { class: "who" }, name, make("small", {}, notes.filter(Boolean).join(" · "))),
  );
  if (racer.computer && race.starts_at === null && race.players.some((r) => r.mine && r.host)) {
    const attributes = { "data-do": "remove-computer", "data-name": racer.player };
    row.append(make("button", { ...attributes, "aria-label": `Remove ${racer.player}` }, "Remove"));
  }
  if (racer.game) {
    const verb = racer.status === "playing" ? "Watch" : "Replay";
    const href = `/game/${racer.game}${racer.mine ? "/replay" : ""}`;
    row.append(make("a", { href, "aria-label": `${verb}: ${racer.player}` }, verb));
  }
  if (race.status !== "waiting") row.append(make("span", { class: "points" }, String(racer.score)));
  return row;
}
