/** How a race stands, in words. */

import { ordinal } from "../common/format.js";
import { _, ngettext, pgettext } from "../common/language.js";

/** @import {Race, Racer} from "../common/types.js" */

export const MAX_PLAYERS = 8;

/**
 * Keeps a right-to-left name from moving the words and punctuation around it, as `<bdi>` does.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Racer} racer */
const named = ({ player }) => ({ name: isolated(player) });

/** @param {unknown[]} texts */
const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** @param {Race} race */
export function describeLobby({ players, dealing, starts_at: startsAt, starts_with: startsWith }) {
  const [mine, host] = [players.find((racer) => racer.mine), players.find((racer) => racer.host)];
  if (dealing) return _("Finding a winnable deal…");
  if (startsAt) return mine ? _("Get ready.") : _("This race is starting.");
  if (!mine)
    return players.length < MAX_PLAYERS
      ? _("Join to race on the same cards.")
      : _("This race is full.");
  const present = players.filter((racer) => racer.present || racer.mine).length;
  if (startsWith) {
    const missing = Math.max(1, startsWith - present);
    return ngettext(
      "It starts as soon as %(count)s more player comes.",
      "It starts as soon as %(count)s more players come.",
      missing,
    );
  }
  if (players.length < 2) return _("Send the link to a friend. A race takes two to eight players.");
  if (mine.host && players.every((racer) => racer.mine || racer.computer))
    return _("Start when you are ready.");
  if (mine.host || !host)
    return present < 2
      ? _("Waiting for the others to come back.")
      : _("Start when everyone is here.");
  if (host.present) return _("Waiting for %(name)s to start.", named(host));
  return _("%(name)s is away. If they are not back soon, someone else can start.", named(host));
}

/** @param {Race} race For a player who waits at a solo table. */
export function describeWait({ players, dealing }) {
  if (dealing) return _("Finding a winnable deal…");
  const others = players.filter((racer) => !racer.mine && racer.present);
  if (others.length === 0) return _("Waiting for a rival.");
  if (others.length === 1) return _("%(name)s is ready to race.", named(others[0]));
  return ngettext(
    "%(count)s rival is ready to race.",
    "%(count)s rivals are ready to race.",
    others.length,
  );
}

/** @param {Race} race */
export function describeOutcome({ players, status }) {
  const mine = players.find((racer) => racer.mine);
  const standing = mine?.rank && { place: ordinal(mine.rank), players: players.length };
  if (status !== "finished") {
    const left = players.filter((racer) => racer.status === "playing").length;
    const racing = ngettext(
      "%(count)s player still racing.",
      "%(count)s players still racing.",
      left,
    );
    return sentences(racing, standing && _("You are %(place)s of %(players)s so far.", standing));
  }
  const winners = players.filter((racer) => racer.rank === 1);
  if (winners.length > 1)
    return mine?.rank === 1 ? _("You tie for first place.") : _("First place is a tie.");
  if (mine?.rank === 1) return _("You win the race!");
  const result = winners[0]
    ? _("%(name)s wins the race.", named(winners[0]))
    : _("Nobody wins the race.");
  return sentences(result, standing && _("You are %(place)s of %(players)s.", standing));
}

/** @param {Racer} racer */
export function describeRacer({ status, present, computer }) {
  if (status === "won") return pgettext("racer", "Won");
  if (status === "lost" || status === "resigned") return pgettext("racer", "Stopped");
  if (!present) return computer ? pgettext("racer", "Delayed") : pgettext("racer", "Away");
  return status === "playing" ? pgettext("racer", "Playing") : pgettext("racer", "Ready");
}
