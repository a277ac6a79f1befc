/** Requests about other players. */

import { SOLVER_TIMEOUT_MS, call } from "../common/api.js";

/**
 * Another player, and how the caller stands to them.
 * @typedef {object} Person
 * @property {string} code
 * @property {string} player Their name.
 * @property {import("../players/avatar.js").Avatar} avatar
 * @property {boolean} following
 * @property {boolean} follows_you
 * @property {boolean} blocked
 */

/**
 * @typedef {object} GameFriends
 * @property {string} deal
 * @property {string} variant
 * @property {Person | null} challenger
 * @property {string | null} reaction What the caller has said to the challenger.
 * @property {Person[]} sent_to
 * @property {boolean} has_result
 * @property {boolean} can_send
 */

/** @returns {Promise<{following: Person[], followers: Person[]}>} */
export const fetchFriends = () => call("/api/friends");

/**
 * @param {string} name
 * @returns {Promise<{players: Person[]}>}
 */
export const findPlayers = (name) => call(`/api/players?${new URLSearchParams({ name })}`);

/**
 * @param {string} game
 * @returns {Promise<GameFriends>}
 */
export const fetchGameFriends = (game) => call(`/api/games/${game}/friends`);

/**
 * @param {string} player
 * @param {string} relation "follow" or "block".
 * @param {boolean} isWanted
 * @returns {Promise<Person>}
 */
export const setRelation = (player, relation, isWanted) =>
  call(`/api/players/${player}/${relation}`, { [relation]: isWanted });

/**
 * @param {string} player
 * @param {string} game
 */
export const challenge = (player, game) => call(`/api/players/${player}/challenge`, { game });

/**
 * @param {string} player
 * @param {string} kind "race", "tournament" or "club".
 * @param {string} code
 */
export const invite = (player, kind, code) =>
  call(`/api/players/${player}/invite`, { [kind]: code });

/**
 * @param {string} variant
 * @returns {Promise<{game: string}>}
 */
export const startWinnableGame = (variant) =>
  call("/api/games", { variant, winnable: true }, SOLVER_TIMEOUT_MS);
