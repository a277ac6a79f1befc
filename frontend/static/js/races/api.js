/** Requests about races. */

import { call, messageOf } from "../common/api.js";
import { toast } from "../common/toast.js";

/** @import {Race} from "../common/types.js" */

/** @type {Map<string, Promise<Race | undefined>>} */
const unanswered = new Map();

/**
 * Resolves to the race, or says why not and resolves to nothing. A double click shares one request:
 * a new visitor has no cookie yet, so the server would take two requests for two people.
 * @param {string} path Under /api/races.
 * @param {object} [body]
 * @returns {Promise<Race | undefined>}
 */
export function tryRace(path, body = {}) {
  const answer =
    unanswered.get(path) ??
    call(`/api/races${path}`, body)
      .catch((error) => void toast(`${messageOf(error)}.`))
      .finally(() => unanswered.delete(path));
  unanswered.set(path, answer);
  return answer;
}

/**
 * The same, and then go to that race.
 * @param {string} path
 * @param {object} [body]
 */
export async function enterRace(path, body) {
  const race = await tryRace(path, body);
  if (!race) return;
  // A rematch may have begun without the player. Its page then offers the next, by their own race.
  const own = path.match(/^\/(\w+)\/rematch$/)?.[1];
  const isLate = own && !race.players.some((racer) => racer.mine);
  location.assign(`/race/${race.code}${isLate ? `?after=${own}` : ""}`);
}

/**
 * @param {string} race
 * @returns {Promise<{lines: [number, number][][]}>}
 */
export const fetchChart = (race) => call(`/api/races/${race}/chart`);
