/** Keeps the leaderboards of a page current, by fetching the page again when results change. */

import { Connection } from "../net/connection.js";
import { findAll } from "./dom.js";

/** @param {string} id The element to bring up to date. */
export async function refreshFromServer(id) {
  const response = await fetch(location.href).catch(() => undefined);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [fresh, shown] = [page.getElementById(id), document.getElementById(id)];
  if (fresh && shown && fresh.innerHTML !== shown.innerHTML)
    shown.replaceChildren(...fresh.childNodes);
}

for (const { id, dataset } of findAll("[data-live-deal]")) {
  let seen = "";
  new Connection(`/ws/deals/${dataset.liveDeal}`, {
    received(/** @type {{type: string, games?: number, latest?: number}} */ message) {
      const mark = `${message.games} ${message.latest}`;
      if (message.type === "results" && mark !== seen) void refreshFromServer(id);
      seen = mark;
    },
  });
}
