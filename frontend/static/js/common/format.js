/** Formats numbers, days, times and lists in the page's language. */

import { LANGUAGE, LOCALE, pgettext } from "./language.js";

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {number} place */
export function ordinal(place) {
  if (place === 1) return pgettext("place", "1st");
  const ending = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  // Translators: From the 21st on. Most languages write this and the next three alike.
  if (ending === "one") return pgettext("place", "%(place)sst", { place });
  if (ending === "two") return pgettext("place", "%(place)snd", { place });
  if (ending === "few") return pgettext("place", "%(place)srd", { place });
  return pgettext("place", "%(place)sth", { place });
}

/**
 * @param {number} value
 * @param {number} digits After the decimal mark.
 */
export const formatNumber = (value, digits) =>
  value.toLocaleString(LANGUAGE, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });

/** @param {string} day As the API writes it: "2026-12-31". */
export const formatDay = (day) =>
  LANGUAGE === "en" ? day : new Date(day).toLocaleDateString(LOCALE, { timeZone: "UTC" });

/** @param {string[]} items */
export const andList = (items) => new Intl.ListFormat(LANGUAGE).format(items);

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
