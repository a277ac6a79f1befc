/**
 * A contest is a race or a tournament. It allows no help, no second try, and no undoing of a
 * move that showed a card.
 */

/** @import {State} from "../common/types.js" */

/**
 * @param {Pick<State, "race" | "tournament">} state
 * @returns {{kind: "race" | "tournament", path: string} | undefined}
 */
export function contestOf({ race, tournament }) {
  if (race) return { kind: "race", path: `/race/${race}` };
  return tournament ? { kind: "tournament", path: `/tournament/${tournament.code}` } : undefined;
}

const CLOCK_LAG_SECONDS = 5; // A page's idea of the server's time is behind by a request's delay.

/**
 * @param {NonNullable<State["tournament"]>} tournament
 * @param {number} now The server's time.
 */
export const hasClosed = (tournament, now) => tournament.closes_at <= now + CLOCK_LAG_SECONDS;
