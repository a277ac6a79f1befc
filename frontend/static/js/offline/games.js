/** The games that were played on this device, from their first move until the server has them. */

import { GAME_PREFIX } from "./boot.js";
import { isDeal } from "./deals.js";
import { namesAfter, read, write } from "./storage.js";

/** @import {OpenDeal, Status} from "../common/types.js" */

/**
 * @typedef {object} StoredGame
 * @property {string} key The server stores one game for each key.
 * @property {OpenDeal} deal
 * @property {string} log As it is uploaded: "d w-t3 *t3-f1 undo". A star marks an automatic move.
 * @property {number} seconds On the clock at `movedAt`.
 * @property {number | null} movedAt Null while the clock stands.
 * @property {boolean} paused
 * @property {{title: string, status: Status, score: number, moves: number, at: number}} summary
 *   For lists, which load no rules.
 * @property {string} [language] That of the title and the refusal.
 * @property {string} [refusal] Why the server will not take it.
 */

const RECEIPTS = "patience-hall.offline.receipts";
const RECEIPTS_KEPT = 100;

/** `crypto.randomUUID` is missing on plain http. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {Pick<StoredGame, "deal" | "key">} game */
export const addressOf = ({ deal, key }) => `/offline/${deal.variant}/${deal.number}/${key}`;

/**
 * @param {string} key
 * @returns {StoredGame | undefined}
 */
export function readGame(key) {
  const game = read(GAME_PREFIX + key);
  const isWhole = game?.key === key && isDeal(game.deal) && typeof game.log === "string";
  return isWhole && game.summary ? game : undefined;
}

/** The latest comes first. */
export const storedGames = () =>
  namesAfter(GAME_PREFIX)
    .flatMap((key) => readGame(key) ?? [])
    .sort((one, other) => other.summary.at - one.summary.at);

/** @param {StoredGame} game */
export const storeGame = (game) => write(GAME_PREFIX + game.key, game);

/** @param {string} key */
export const discardGame = (key) => write(GAME_PREFIX + key, undefined);

/** @returns {[key: string, code: string][]} */
function receipts() {
  const found = read(RECEIPTS);
  return Array.isArray(found) ? found.filter(Array.isArray).map(([key, code]) => [key, code]) : [];
}

/**
 * The server's code for a game that has been uploaded, so that its old address still leads to it.
 * @param {string} key
 */
export const uploadedAs = (key) => new Map(receipts()).get(key);

/**
 * @param {string} key
 * @param {string} code
 */
export function replaceWithReceipt(key, code) {
  const others = receipts().filter(([each]) => each !== key);
  write(RECEIPTS, [...others, [key, code]].slice(-RECEIPTS_KEPT));
  discardGame(key);
}
