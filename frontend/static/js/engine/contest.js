/** A contest is a race or a tournament. It allows no help, no undoing a draw, and no second try. */

/** @import {State} from "../common/types.js" */

/**
 * @param {Pick<State, "race" | "tournament">} state
 * @returns {{kind: "race" | "tournament", path: string} | undefined}
 */
export function contestOf({ race, tournament }) {
  if (race) return { kind: "race", path: `/race/${race}` };
  return tournament ? { kind: "tournament", path: `/tournament/${tournament.code}` } : undefined;
}

export const CONTEST_REFUSALS = {
  race: { help: "There is no help in a race", undo: "A draw cannot be undone in a race" },
  tournament: {
    help: "There is no help in a tournament",
    undo: "A draw cannot be undone in a tournament",
  },
};

const CLOCK_LAG_SECONDS = 5; // A page's idea of the server's time is behind by a request's delay.

/**
 * @param {NonNullable<State["tournament"]>} tournament
 * @param {number} now The server's time.
 */
export const hasClosed = (tournament, now) => tournament.closes_at <= now + CLOCK_LAG_SECONDS;
