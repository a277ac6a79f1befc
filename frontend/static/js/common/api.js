/** Calls the JSON API. Each feature keeps its own endpoints in its folder. */

import { _ } from "./language.js";

const TIMEOUT_MS = 15_000;
/** Longer than the server waits for the solver, so that the server can say what went wrong. */
export const SOLVER_TIMEOUT_MS = 120_000;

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
export async function call(path, body, timeout = TIMEOUT_MS) {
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
    throw new Error(_("The site cannot be reached. Check your connection and try again"), {
      cause,
    });
  }
  if (!response.ok) throw new RefusalError(answer);
  return answer;
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof RefusalError ? error.code : "");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
