/** Requests about races. */

import { call, messageOf } from "../common/api.js";
import { toast } from "../common/toast.js";

/** @import {Race} from "../common/types.js" */

/**
 * Resolves to the race, or says why not and resolves to nothing.
 * @param {string} path Under /api/races.
 * @param {object} [body]
 * @returns {Promise<Race | undefined>}
 */
export const tryRace = (path, body = {}) =>
  call(`/api/races${path}`, body).catch((error) => void toast(`${messageOf(error)}.`));

/**
 * The same, and then go to that race.
 * @param {string} path
 * @param {object} [body]
 */
export async function enterRace(path, body) {
  const race = await tryRace(path, body);
  if (race) location.assign(`/race/${race.code}`);
}

/**
 * @param {string} race
 * @returns {Promise<{lines: [number, number][][]}>}
 */
export const fetchChart = (race) => call(`/api/races/${race}/chart`);
