/** The rows of a race's list of players. */

import { make } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _, pgettext } from "../common/language.js";
import { avatar } from "../players/avatar.js";
import { signed } from "../ratings/text.js";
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
    racer.mine && _("You"),
    race.status === "waiting" && racer.host && pgettext("noun", "Host"),
    isOver
      ? racer.score > 0 && _("reached at %(time)s", { time: formatClock(racer.scored_after) })
      : describeRacer(racer),
    change !== null && _("rating %(change)s", { change: signed(change) }),
  ];
  const name = make(
    "strong",
    {},
    make("bdi", racer.mine ? { "data-player": "" } : {}, racer.player),
  );
  const row = make(
    "li",
    { "data-seat": String(racer.seat), class: racer.mine ? "mine" : racer.present ? "" : "away" },
    ...(racer.rank ? [make("span", { class: "seat" }, String(racer.rank))] : []),
    avatar(racer.avatar),
    make("span", { class: "who" }, name, make("small", {}, notes.filter(Boolean).join(" · "))),
  );
  if (racer.computer && race.starts_at === null && race.players.some((r) => r.mine && r.host)) {
    const attributes = { "data-do": "remove-computer", "data-name": racer.player };
    row.append(
      make(
        "button",
        {
          ...attributes,
          class: "quiet",
          "aria-label": _("Remove %(name)s", { name: racer.player }),
        },
        _("Remove"),
      ),
    );
  }
  if (racer.game) {
    const verb =
      racer.status === "playing" ? pgettext("verb", "Watch") : pgettext("verb", "Replay");
    const href = `/game/${racer.game}${racer.mine ? "/replay" : ""}`;
    row.append(make("a", { href, "aria-label": `${verb}: ${racer.player}` }, verb));
  }
  if (race.status !== "waiting") row.append(make("span", { class: "points" }, String(racer.score)));
  return row;
}
