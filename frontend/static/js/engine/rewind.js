/** Sends many undos, slowly enough to watch, without waiting for each answer. */

/** @import {InputQueue} from "./input_queue.js" */
/** @import {Session} from "./session.js" */

const WHOLE_MS = 1800;
const SLOWEST_MS = 140;

/**
 * Resolves once the last undo is sent, or something else has changed the game.
 * @param {Session} session
 * @param {InputQueue} queue
 * @param {number} undos
 */
export async function rewind(session, queue, undos) {
  const pace = Math.min(SLOWEST_MS, WHOLE_MS / undos);
  const [first, startedAt] = [session.forecast.version, performance.now()];
  let isSent = false;
  // This tab may not know the older steps, so its forecast is good only once all are answered.
  queue.waitUntil(() => isSent && session.isSettled);
  for (let sent = 0; sent < undos && session.forecast.version === first + sent; sent++) {
    session.play("undo");
    const early = startedAt + (sent + 1) * pace - performance.now();
    if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
  }
  isSent = true;
  queue.process();
}
