import { call } from "../common/api.js";

/**
 * A finished daily's result as text to share.
 * @param {string} game
 * @returns {Promise<{text: string, streak: number}>}
 */
export const fetchDailyLine = (game) => call(`/api/games/${game}/daily-line`);
