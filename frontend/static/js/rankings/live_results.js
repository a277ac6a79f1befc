/** Keeps the leaderboards of a page current, by fetching the page again when results change. */

import { findAll } from "../common/dom.js";
import { Connection } from "../live/connection.js";

/** This page as the server now has it, or undefined if it cannot be had. */
export async function fetchPage() {
  const response = await fetch(location.href).catch(() => undefined);
  const html = response?.ok && (await response.text().catch(() => ""));
  return html ? new DOMParser().parseFromString(html, "text/html") : undefined;
}

/** @param {string} id The element to bring up to date. */
export async function refreshFromServer(id) {
  const page = await fetchPage();
  const [fresh, shown] = [page?.getElementById(id), document.getElementById(id)];
  if (fresh && shown && fresh.innerHTML !== shown.innerHTML)
    shown.replaceChildren(...fresh.childNodes);
}

/** @param {HTMLElement} board */
export function followResults({ id, dataset }) {
  let seen = "";
  new Connection(`/ws/deals/${dataset.liveDeal}`, {
    received(/** @type {{type: string, games?: number, latest?: number}} */ message) {
      const mark = `${message.games} ${message.latest}`;
      if (message.type === "results" && mark !== seen) void refreshFromServer(id);
      seen = mark;
    },
  });
}

findAll("[data-live-deal]").forEach(followResults);
