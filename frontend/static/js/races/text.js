/** How a race stands, in words. */

import { ordinal, plural } from "../common/format.js";

/** @import {Race, Racer} from "../common/types.js" */

export const MAX_PLAYERS = 8;

/**
 * Keeps a right-to-left name from moving the words and punctuation around it, as `<bdi>` does.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Race} race */
export function describeLobby({ players, dealing, starts_at: startsAt, starts_with: startsWith }) {
  const [mine, host] = [players.find((racer) => racer.mine), players.find((racer) => racer.host)];
  if (dealing) return "Finding a winnable deal…";
  if (startsAt) return mine ? "Get ready." : "This race is starting.";
  if (!mine)
    return players.length < MAX_PLAYERS ? "Join to race on the same cards." : "This race is full.";
  const present = players.filter((racer) => racer.present || racer.mine).length;
  if (startsWith) {
    const missing = Math.max(1, startsWith - present);
    return `It starts as soon as ${plural(missing, "more player")} ${missing === 1 ? "comes" : "come"}.`;
  }
  if (players.length < 2) return "Send the link to a friend. A race takes two to eight players.";
  if (mine.host && players.every((racer) => racer.mine || racer.computer))
    return "Start when you are ready.";
  if (mine.host || !host)
    return present < 2 ? "Waiting for the others to come back." : "Start when everyone is here.";
  if (host.present) return `Waiting for ${isolated(host.player)} to start.`;
  return `${isolated(host.player)} is away. If they are not back soon, someone else can start.`;
}

/** @param {Race} race For a player who waits at a solo table. */
export function describeWait({ players, dealing }) {
  if (dealing) return "Finding a winnable deal…";
  const others = players.filter((racer) => !racer.mine && racer.present);
  if (others.length === 0) return "Waiting for a rival.";
  if (others.length === 1) return `${isolated(others[0].player)} is ready to race.`;
  return `${others.length} rivals are ready to race.`;
}

/** @param {Race} race */
export function describeOutcome({ players, status }) {
  const mine = players.find((racer) => racer.mine);
  const place = mine?.rank ? `${ordinal(mine.rank)} of ${players.length}` : "";
  if (status !== "finished") {
    const left = players.filter((racer) => racer.status === "playing").length;
    return `${plural(left, "player")} still racing.${place && ` You are ${place} so far.`}`;
  }
  const winners = players.filter((racer) => racer.rank === 1);
  if (winners.length > 1)
    return mine?.rank === 1 ? "You tie for first place." : "First place is a tie.";
  if (mine?.rank === 1) return "You win the race!";
  const winner = winners[0] ? isolated(winners[0].player) : "Nobody";
  return `${winner} wins the race.${place && ` You are ${place}.`}`;
}

/** @param {Racer} racer */
export function describeRacer({ status, present, computer }) {
  if (status === "won") return "Won";
  if (status === "lost" || status === "resigned") return "Stopped";
  if (!present) return computer ? "Delayed" : "Away";
  return status === "playing" ? "Playing" : "Ready";
}
