/** The player's own calendar day: the server's time, in this device's time zone. */

const COOKIE = "patience_utc_offset"; // Read by `games/daily/own_day.py`.
const YEAR_SECONDS = 365 * 24 * 3600;

/**
 * @param {number} now The server's Unix time, since this device's clock may be wrong.
 * @returns {string} As year-month-day.
 */
export function ownDay(now) {
  const offset = new Date(now * 1000).getTimezoneOffset();
  return new Date((now - offset * 60) * 1000).toISOString().slice(0, 10);
}

/** @param {number} now */
export const nextMidnight = (now) => new Date(now * 1000).setHours(24, 0, 0, 0) / 1000;

/**
 * Tells the server the time zone, for the pages that it draws.
 * @param {number} now
 * @returns {boolean} Whether that was news to it. With cookies blocked, it never is.
 */
export function sendTimeZone(now) {
  const pair = `${COOKIE}=${-new Date(now * 1000).getTimezoneOffset()}`;
  const isSet = () => document.cookie.split("; ").includes(pair);
  const wasSet = isSet();
  document.cookie = `${pair}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  return !wasSet && isSet();
}
