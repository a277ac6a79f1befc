/** Requests that start or change a game. Moves go over the socket. */

import { SOLVER_TIMEOUT_MS, call } from "../common/api.js";

/** @import {State} from "../common/types.js" */

/**
 * @param {Record<string, string | boolean>} which A variant, a variant and a number, or a deal.
 * @returns {Promise<State>}
 */
export const startGame = (which) => call("/api/games", which, SOLVER_TIMEOUT_MS);

/**
 * @param {string} game
 * @param {boolean} watchable
 * @returns {Promise<State>}
 */
export const setWatchable = (game, watchable) =>
  call(`/api/games/${game}/watchable`, { watchable });
