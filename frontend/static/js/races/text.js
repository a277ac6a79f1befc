/** How a race stands, in words. */

import { ordinal, plural } from "../common/format.js";

/** @import {Race, Racer} from "../common/types.js" */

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
  return `${winners[0]?.player ?? "Nobody"} wins the race.${place && ` You are ${place}.`}`;
}

/** @param {Racer} racer */
export function describeRacer({ status, present }) {
  if (status === "won") return "Won";
  if (status === "lost" || status === "resigned") return "Stopped";
  if (!present) return "Away";
  return status === "playing" ? "Playing" : "Ready";
}
