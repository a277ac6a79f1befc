/** Requests that start or change a game. Moves go over the socket. */

import { SOLVER_TIMEOUT_MS, call } from "../common/api.js";
import { pageData } from "../common/dom.js";
import { ownDay, sendTimeZone } from "../daily/own_day.js";

/** @import {State} from "../common/types.js" */

/**
 * @param {Record<string, string | boolean>} which A variant, a variant and a number, or a deal.
 *   A daily is that of the player's own day.
 * @returns {Promise<State>}
 */
export function startGame(which) {
  const { now } = pageData("setup");
  if (which.daily) sendTimeZone(now);
  return call(
    "/api/games",
    which.daily ? { ...which, day: ownDay(now) } : which,
    SOLVER_TIMEOUT_MS,
  );
}

/**
 * @param {string} game
 * @param {boolean} watchable
 * @returns {Promise<State>}
 */
export const setWatchable = (game, watchable) =>
  call(`/api/games/${game}/watchable`, { watchable });
