/** The label of a computer rival, and when a lobby offers one. */

import { find, makeSvg } from "../common/dom.js";

/** @import {Race} from "../common/types.js" */

export const ALONE_MS = 5000;

/** No name can hold it, so a person cannot copy it. */
export function computerIcon() {
  const sheet = find("svg.icon use").getAttribute("href")?.split("#")[0];
  const picture = makeSvg("use", { href: `${sheet}#computer` });
  return makeSvg("svg", { class: "icon computer-icon", "aria-hidden": "true" }, picture);
}

/** @param {Race} race */
export const isQuickRace = (race) => race.public && race.starts_with !== null;

/** @param {Race} race */
export const isAlone = (race) => race.players.every((racer) => racer.mine || !racer.present);

/**
 * Whether a computer went on scoring after the race had ended for the people.
 * @param {Race} race
 */
export const wasPlayedOut = ({ players, status, starts_at: startsAt, ends_at: endsAt }) =>
  status === "finished" &&
  players.some((racer) => racer.computer && racer.scored_after > Number(endsAt) - Number(startsAt));
