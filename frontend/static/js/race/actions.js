/** Requests about races, as buttons make them. */

import { messageOf, postRace } from "../net/api.js";
import { toast } from "../ui/toast.js";

/**
 * Resolves to the race, or says why not and resolves to nothing.
 * @param {string} path Under /api/races.
 * @param {object} [body]
 */
export const tryRace = (path, body) =>
  postRace(path, body).catch((error) => void toast(`${messageOf(error)}.`));

/**
 * The same, and then go to that race.
 * @param {string} path
 * @param {object} [body]
 */
export async function enterRace(path, body) {
  const race = await tryRace(path, body);
  if (race) location.assign(`/race/${race.code}`);
}
