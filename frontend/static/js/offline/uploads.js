/** Sends the stored games until the server has taken or refused each. A resend is harmless. */

import { call, codeOf, messageOf } from "../common/api.js";
import { LANGUAGE } from "../common/language.js";
import { greetServer, putBack, restock } from "./deals.js";
import { readGame, replaceWithReceipt, storeGame, storedGames } from "./games.js";

/** @import {State} from "../common/types.js" */
/** @import {StoredGame} from "./games.js" */
/** @import {LocalServer} from "./local_server.js" */
/** @typedef {{game: StoredGame, state?: State}} Outcome Without a state, it was refused. */

// No event tells of a server's return. A try that hangs and a rest together stay under 15 s.
const REST_MS = 3000;
const TIMEOUT_MS = 10_000;
const LIMITED_REST_MS = 60_000;
const FINAL_REFUSALS = ["illegal", "malformed", "too_large", "stale", "forbidden"];

/** @type {((outcome: Outcome) => void)[]} */
const listeners = [];
/** @type {LocalServer | undefined} It may hold moves that the storage does not. */
let onTable;
/** @type {() => () => void} Makes the table's player wait, until its result is called. */
let holdTable;
let isSending = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {(outcome: Outcome) => void} listener */
export const onOutcome = (listener) => listeners.push(listener);

/**
 * @param {LocalServer} local Its game is sent even before its first move.
 * @param {typeof holdTable} hold
 */
export function followTable(local, hold) {
  onTable = local;
  holdTable = hold;
  void uploadGames();
}

/** @param {string} key */
export const isOnTable = (key) => onTable?.game.key === key;

/** @param {string} key */
function latest(key) {
  if (!isOnTable(key)) return readGame(key);
  onTable?.readStorage();
  return onTable?.game;
}

const waiting = () =>
  [...(onTable ? [onTable.game] : []), ...storedGames()].filter((game) => !game.refusal);

/** Tries now, and again for as long as any game waits. */
export async function uploadGames() {
  if (isSending || waiting().length === 0) return;
  isSending = true;
  clearTimeout(timer);
  let rest = REST_MS;
  try {
    // A fault of the cookies shows here, so an upload that is forbidden is another player's game.
    await greetServer();
    for (const { key } of waiting()) await upload(key);
    restock().catch(() => {}); // The next table tries again.
  } catch (error) {
    if (codeOf(error) === "rate_limited") rest = LIMITED_REST_MS;
  }
  isSending = false;
  if (waiting().length) timer = setTimeout(uploadGames, rest);
}

/** @param {string} key */
async function upload(key) {
  if (await send(key)) return;
  // A quick player could stay ahead of every answer, so this time the table waits for it.
  const release = isOnTable(key) ? holdTable() : undefined;
  await send(key).finally(release);
}

/**
 * @param {string} key
 * @returns {Promise<boolean>} False if the player has moved meanwhile.
 */
async function send(key) {
  const game = latest(key);
  if (!game || game.refusal) return true;
  const { deal, log } = game;
  const body = { key, variant: deal.variant, number: deal.number, log };
  /** @type {State} */
  let state;
  try {
    // A long log has a millisecond more for each letter.
    state = await call("/api/offline/games", body, TIMEOUT_MS + log.length);
  } catch (error) {
    if (!FINAL_REFUSALS.includes(codeOf(error))) throw error;
    refuse(key, messageOf(error));
    return true;
  }
  if ((latest(key) ?? game).log !== log) return false;
  if (log === "") putBack({ ...deal, isPlayed: true }); // Its first move will be made online.
  replaceWithReceipt(key, state.game);
  for (const listener of listeners) listener({ game, state });
  if (isOnTable(key)) onTable = undefined;
  return true;
}

/** After a change of language. A refused game is sent again, for its reason in the new one. */
export async function translateGames() {
  for (const { key, deal } of storedGames().filter(({ language }) => language !== LANGUAGE)) {
    /** @type {{title: string}} */
    const { title } = await call(`/api/variants/${deal.variant}`);
    const game = readGame(key);
    if (!game) continue;
    const summary = { ...game.summary, title };
    storeGame({ ...game, summary, language: LANGUAGE, refusal: undefined });
  }
}

/**
 * @param {string} key
 * @param {string} refusal
 */
function refuse(key, refusal) {
  const game = latest(key);
  if (!game) return;
  if (isOnTable(key)) onTable?.store({ refusal });
  else storeGame({ ...game, refusal });
  for (const listener of listeners) listener({ game: { ...game, refusal } });
}

globalThis.addEventListener?.("online", uploadGames);
// A hidden tab's timers may run only once a minute.
globalThis.document?.addEventListener?.("visibilitychange", uploadGames);
