/** Formats numbers, times and plurals. */

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const ordinal = (place) =>
  place + ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];

/** @param {number} seconds */
export function formatClock(seconds, alwaysShowHours = false) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return hours || alwaysShowHours
    ? `${hours}:${two(minutes)}:${two(rest)}`
    : `${minutes}:${two(rest)}`;
}
