/** The JSON API. */

/** @import {Advice, Entry, Race, Review, State} from "../types.js" */

const TIMEOUT_MS = 15_000;
const SOLVER_TIMEOUT_MS = 120_000; // The server gives up on the solver sooner, and says why.

class RefusalError extends Error {
  /** @param {{code: string, message: string}} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * Rejects with an Error whose message is written for a player.
 * @template T
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<T>}
 */
async function call(path, body, timeout = TIMEOUT_MS) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": token },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(path, { ...post, signal: AbortSignal.timeout(timeout) });
    answer = await response.json();
  } catch (cause) {
    throw new Error("The server cannot be reached. Check your connection and try again", { cause });
  }
  if (!response.ok) throw new RefusalError(answer);
  return answer;
}

/**
 * @param {Record<string, string | boolean>} which A variant, a variant and a number, or a deal.
 * @returns {Promise<State>}
 */
export const startGame = (which) => call("/api/games", which, SOLVER_TIMEOUT_MS);

/**
 * @param {string} variant
 * @returns {Promise<{ready: number, tried: number}>}
 */
export const fetchPool = (variant) => call(`/api/pool/${variant}`);

/**
 * @param {string} game
 * @param {number} version
 * @param {"hint" | "verdict"} ask
 * @param {boolean} keepClean Be refused, with the code "clean", rather than end a clean run.
 * @returns {Promise<Advice>}
 */
export const askForAdvice = (game, version, ask, keepClean) =>
  call(`/api/games/${game}/advice`, { version, ask, keep_clean: keepClean }, SOLVER_TIMEOUT_MS);

/**
 * @param {string} game
 * @param {boolean} keepClean
 * @returns {Promise<Review | {done: false, searched: number, searches: number}>}
 */
export const askForReview = (game, keepClean) =>
  call(`/api/games/${game}/review`, { keep_clean: keepClean });

/**
 * @param {string} deal
 * @returns {Promise<{entries: Entry[], players: number}>}
 */
export const fetchLeaderboard = (deal) => call(`/api/deals/${deal}/leaderboard`);

/**
 * @param {string} [name] A new name to take.
 * @returns {Promise<{player: string | null}>}
 */
export const playerName = (name) => call("/api/me", name === undefined ? undefined : { name });

/**
 * @param {string} path Under /api/races.
 * @param {object} [body]
 * @returns {Promise<Race>}
 */
export const postRace = (path, body = {}) => call(`/api/races${path}`, body);

/**
 * @param {string} race
 * @returns {Promise<{lines: [number, number][][]}>}
 */
export const fetchChart = (race) => call(`/api/races/${race}/chart`);

/**
 * @param {string} game
 * @returns {Promise<{text: string, streak: number}>}
 */
export const fetchDailyLine = (game) => call(`/api/games/${game}/daily-line`);

/** @param {string} game */
export const agreeToLook = (game) => call(`/api/games/${game}/look`, {});

/**
 * @param {string} game
 * @param {boolean} watchable
 * @returns {Promise<State>}
 */
export const setWatchable = (game, watchable) =>
  call(`/api/games/${game}/watchable`, { watchable });

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof RefusalError ? error.code : "");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
