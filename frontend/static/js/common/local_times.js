/** Shows each `<time datetime data-local>` in the reader's time zone. */

import { findAll } from "./dom.js";
import { LANGUAGE, LOCALE } from "./language.js";

/** @param {Date} moment */
export function formatMoment(moment) {
  const isThisYear = moment.getFullYear() === new Date().getFullYear();
  const year = isThisYear ? undefined : "numeric";
  const day = moment.toLocaleDateString(LANGUAGE === "en" ? "en-GB" : LOCALE, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
  });
  const time = moment.toLocaleTimeString(LANGUAGE === "en" ? undefined : LOCALE, {
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return `${day.replace(",", "")}, ${time}`;
}

/** @param {ParentNode} [within] */
export function showLocalTimes(within = document) {
  for (const time of /** @type {HTMLTimeElement[]} */ (findAll("time[data-local]", within))) {
    time.textContent = formatMoment(new Date(time.dateTime));
  }
}

showLocalTimes();
